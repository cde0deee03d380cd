/** Collects lists of pairs from a sweep. */
@NullMarked
package trihop.engine.internal.select;

import org.jspecify.annotations.NullMarked;
