/** Self-contained HTML pages. Java gathers a report's data and a script among the resources draws it; the explorer asks a server. */
@NullMarked
package trihop.io.report;

import org.jspecify.annotations.NullMarked;
