/** Self-contained HTML pages. Java gathers a page's data, and the script of the same name among the resources draws it. */
@NullMarked
package trihop.io.report;

import org.jspecify.annotations.NullMarked;
