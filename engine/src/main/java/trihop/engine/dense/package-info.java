/** Dense linear algebra on the tile product's kernel. */
@NullMarked
package trihop.engine.dense;

import org.jspecify.annotations.NullMarked;
