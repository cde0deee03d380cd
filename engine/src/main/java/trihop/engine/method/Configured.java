package trihop.engine.method;

import trihop.engine.internal.method.Preparation;
import trihop.engine.internal.sweep.Scorer;
import trihop.engine.network.Network;
import trihop.engine.sweep.Workers;

/** A method's preparation, with the settings that it was given. Later settings override earlier ones. */
record Configured(Preparation plain, Parameters settings) implements Preparation {
    static Configured of(Preparation preparation, Parameters settings) {
        return preparation instanceof Configured earlier
                ? new Configured(earlier.plain, earlier.settings.overriddenBy(settings))
                : new Configured(preparation, settings);
    }

    @Override
    public Scorer prepare(Network network, Parameters later, Workers workers) {
        return plain.prepare(network, settings.overriddenBy(later), workers);
    }
}
