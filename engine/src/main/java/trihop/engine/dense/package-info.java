/** Dense linear algebra: inverses on the tile product's kernel, and spectra by LAPACK. */
@NullMarked
package trihop.engine.dense;

import org.jspecify.annotations.NullMarked;
