/** From a file's bytes to rows of cells: unpacking, text, workbooks and Arrow. Internal. */
@NullMarked
package trihop.io.table;

import org.jspecify.annotations.NullMarked;
