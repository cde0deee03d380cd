/** Files that describe a graph by its nodes and edges. */
@NullMarked
package trihop.io.graph;

import org.jspecify.annotations.NullMarked;
