/** From rows to pairs of names: one class for each network format. */
@NullMarked
package trihop.io.pairs;

import org.jspecify.annotations.NullMarked;
