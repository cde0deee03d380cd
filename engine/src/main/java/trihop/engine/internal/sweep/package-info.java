/** The contract of a scorer, and the sweep that runs one over tiles of pairs. */
@NullMarked
package trihop.engine.internal.sweep;

import org.jspecify.annotations.NullMarked;
