/** The leaf loops and their operands. Internal; the only code that imports the Vector API. */
@NullMarked
package trihop.engine.kernel;

import org.jspecify.annotations.NullMarked;
