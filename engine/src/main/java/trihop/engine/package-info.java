/** The Java API: build a {@link trihop.engine.network.Network}, then ask a {@link trihop.engine.Predictor}. */
@NullMarked
package trihop.engine;

import org.jspecify.annotations.NullMarked;
