/** What all methods share. The methods themselves are in the packages below, by family. */
@NullMarked
package trihop.engine.internal.method;

import org.jspecify.annotations.NullMarked;
