/** Dense matrices, with their product, inverse and eigenvectors. */
@NullMarked
package trihop.engine.internal.linalg;

import org.jspecify.annotations.NullMarked;
