/** What the methods that count paths are built from: sparse hops through a panel, and bounds on them. */
@NullMarked
package trihop.engine.paths;

import org.jspecify.annotations.NullMarked;
