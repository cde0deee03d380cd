/** Which pairs to ask for, and the results. */
@NullMarked
package trihop.engine.select;

import org.jspecify.annotations.NullMarked;
