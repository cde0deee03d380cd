/** Scores from a factorisation or an embedding of the network. */
@NullMarked
package trihop.engine.internal.method.factors;

import org.jspecify.annotations.NullMarked;
