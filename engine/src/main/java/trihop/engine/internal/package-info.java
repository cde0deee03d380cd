/** Nothing here or below is API. */
@NullMarked
package trihop.engine.internal;

import org.jspecify.annotations.NullMarked;
