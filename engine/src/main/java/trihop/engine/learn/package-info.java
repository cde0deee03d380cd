/** A small neural network and its training. It knows nothing of proteins. */
@NullMarked
package trihop.engine.learn;

import org.jspecify.annotations.NullMarked;
