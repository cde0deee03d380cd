/** Scores from degrees and shared partners. */
@NullMarked
package trihop.engine.internal.method.neighbours;

import org.jspecify.annotations.NullMarked;
