/** Interactomes: their storage, their construction, and a model that grows synthetic ones. */
@NullMarked
package trihop.engine.network;

import org.jspecify.annotations.NullMarked;
