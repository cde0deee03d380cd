/** Protein complexes by Markov clustering, and the agreement of two sets of complexes. */
@NullMarked
package trihop.engine.cluster;

import org.jspecify.annotations.NullMarked;
