/** Scores from paths of length three. */
@NullMarked
package trihop.engine.internal.method.paths;

import org.jspecify.annotations.NullMarked;
