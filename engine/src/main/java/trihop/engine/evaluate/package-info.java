/** Cross-validation with exact metrics, and the standing and evidence of one pair. */
@NullMarked
package trihop.engine.evaluate;

import org.jspecify.annotations.NullMarked;
