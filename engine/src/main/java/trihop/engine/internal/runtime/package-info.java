/** Jobs on several threads, and the memory that they may take. */
@NullMarked
package trihop.engine.internal.runtime;

import org.jspecify.annotations.NullMarked;
