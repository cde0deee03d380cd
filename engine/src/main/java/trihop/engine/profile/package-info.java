/** Dense profiles, one for each protein: their storage, their correlation, and the walk that makes them. */
@NullMarked
package trihop.engine.profile;

import org.jspecify.annotations.NullMarked;
