/** The method that trains itself on the network. */
@NullMarked
package trihop.engine.internal.method.learned;

import org.jspecify.annotations.NullMarked;
