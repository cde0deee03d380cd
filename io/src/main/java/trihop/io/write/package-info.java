/** Tables as TSV, CSV or Arrow, written whole or not at all. */
@NullMarked
package trihop.io.write;

import org.jspecify.annotations.NullMarked;
