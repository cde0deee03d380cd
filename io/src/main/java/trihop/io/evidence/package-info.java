/** Readers of the outside sources by which a network is assessed. */
@NullMarked
package trihop.io.evidence;

import org.jspecify.annotations.NullMarked;
