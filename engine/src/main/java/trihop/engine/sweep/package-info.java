/** Tiling, threads, progress and cancellation, and the contract between methods and consumers. */
@NullMarked
package trihop.engine.sweep;

import org.jspecify.annotations.NullMarked;
