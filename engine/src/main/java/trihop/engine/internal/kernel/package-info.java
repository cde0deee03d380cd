/** The leaf loops and their operands. Each loop has a vector form and a plain one, with identical results. */
@NullMarked
package trihop.engine.internal.kernel;

import org.jspecify.annotations.NullMarked;
