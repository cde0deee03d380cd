/** Judges a rebuilt or extended network by evidence from outside it, as Lei and Ruan (2013) do. */
@NullMarked
package trihop.engine.assess;

import org.jspecify.annotations.NullMarked;
