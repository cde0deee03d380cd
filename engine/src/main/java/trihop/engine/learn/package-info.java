/** Models that are fitted to a network: a small neural network with its features and training, and a block model. */
@NullMarked
package trihop.engine.learn;

import org.jspecify.annotations.NullMarked;
