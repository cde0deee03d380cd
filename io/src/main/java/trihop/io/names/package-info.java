/** Matches the names in a file to a network's proteins. */
@NullMarked
package trihop.io.names;

import org.jspecify.annotations.NullMarked;
