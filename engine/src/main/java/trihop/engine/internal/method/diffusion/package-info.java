/** Scores from walks of many lengths. */
@NullMarked
package trihop.engine.internal.method.diffusion;

import org.jspecify.annotations.NullMarked;
