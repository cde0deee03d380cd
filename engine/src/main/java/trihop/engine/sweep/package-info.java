/** The threads and memory of queries, and their progress. */
@NullMarked
package trihop.engine.sweep;

import org.jspecify.annotations.NullMarked;
