/** A classifier and its training. */
@NullMarked
package trihop.engine.internal.learn;

import org.jspecify.annotations.NullMarked;
