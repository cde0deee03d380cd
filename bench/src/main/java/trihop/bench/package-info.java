/** JMH benchmarks, each of which verifies the answer that it times. */
@NullMarked
package trihop.bench;

import org.jspecify.annotations.NullMarked;
