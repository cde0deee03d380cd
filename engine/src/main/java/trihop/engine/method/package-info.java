/** The scores and their registry. A method fills tiles and does nothing else. */
@NullMarked
package trihop.engine.method;

import org.jspecify.annotations.NullMarked;
