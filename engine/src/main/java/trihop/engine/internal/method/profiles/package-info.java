/** Correlations of measurements, or of random walks. */
@NullMarked
package trihop.engine.internal.method.profiles;

import org.jspecify.annotations.NullMarked;
