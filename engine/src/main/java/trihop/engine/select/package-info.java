/** The consumers of tiles, and the tables of pairs that they produce. */
@NullMarked
package trihop.engine.select;

import org.jspecify.annotations.NullMarked;
