/** Scores made of other methods' scores. */
@NullMarked
package trihop.engine.internal.method.combined;

import org.jspecify.annotations.NullMarked;
