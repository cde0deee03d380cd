package trihop.cli;

import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trihop.engine.Predictor;
import trihop.engine.method.Method;
import trihop.engine.sweep.Workers;

/**
 * The networks and prepared methods that the server keeps. When memory is short, the one that was used least recently goes
 * first. Nothing is closed while a job uses it, and a network outlives its methods.
 */
final class Residents {
    /** Least recently used first. Guarded by this object, as are the entries' counts. */
    private final Map<Key, Entry<?>> entries = new LinkedHashMap<>(16, 0.75f, true);

    /** @param method empty for the network itself */
    private record Key(String network, String method) {}

    /** Something that is kept. Each use of it ends with {@link #release}. */
    final class Entry<T> {
        private final Key key;
        private final ReentrantLock making = new ReentrantLock();
        private volatile @Nullable T value;
        private Runnable close = () -> {};
        private volatile LongSupplier bytes = () -> 0;
        private int users = 1;

        private Entry(Key key) {
            this.key = key;
        }

        T value() {
            return Objects.requireNonNull(value);
        }

        void release() {
            boolean unused;
            synchronized (Residents.this) {
                users--;
                if (users == 0 && value == null) {
                    entries.remove(key, this);
                }
                unused = users == 0 && !entries.containsValue(this);
            }
            if (unused) {
                close.run();
            }
        }
    }

    /** Keeps a network, which is in use until it is released. */
    Entry<ResidentNetwork> add(ResidentNetwork network, Workers workers) {
        Entry<ResidentNetwork> entry = new Entry<>(new Key(network.id(), ""));
        Arena memory;
        try {
            memory = reserve(network.estimatedBytes(), network.name(), workers);
        } catch (RuntimeException e) {
            network.loaded().close();
            throw e;
        }
        entry.bytes = network::estimatedBytes;
        entry.value = network;
        entry.close = () -> {
            network.loaded().close();
            memory.close();
        };
        synchronized (this) {
            entries.put(entry.key, entry);
        }
        return entry;
    }

    @SuppressWarnings("unchecked")
    synchronized Optional<Entry<ResidentNetwork>> network(String id) {
        Entry<ResidentNetwork> entry = (Entry<ResidentNetwork>) entries.get(new Key(id, ""));
        if (entry != null) {
            entry.users++;
        }
        return Optional.ofNullable(entry);
    }

    synchronized List<ResidentNetwork> networks() {
        List<ResidentNetwork> networks = new ArrayList<>();
        for (Entry<?> entry : entries.values()) {
            if (entry.value instanceof ResidentNetwork network) {
                networks.add(network);
            }
        }
        networks.sort(Comparator.comparing(ResidentNetwork::name).thenComparing(ResidentNetwork::id));
        return networks;
    }

    /**
     * A method, prepared only if it is not kept already. Jobs that ask together wait for the first, or take over if it fails.
     *
     * @param beforeWaiting is called if this job must wait for another
     * @param afterWaiting is called before it goes on, whether it has waited or not
     */
    Entry<Predictor> method(
            Entry<ResidentNetwork> network,
            Method method,
            String settings,
            Workers workers,
            Runnable beforeWaiting,
            Runnable afterWaiting) {
        Entry<Predictor> entry = enter(network, new Key(network.key.network, method.name() + " " + settings));
        try {
            if (entry.value != null) {
                return entry;
            }
            if (!entry.making.tryLock()) {
                beforeWaiting.run();
                entry.making.lockInterruptibly();
            }
            try {
                afterWaiting.run();
                if (entry.value == null) {
                    prepare(entry, network.value(), method, workers);
                }
                return entry;
            } finally {
                entry.making.unlock();
            }
        } catch (InterruptedException e) {
            entry.release();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (RuntimeException | Error e) {
            entry.release();
            throw e;
        }
    }

    @SuppressWarnings("unchecked")
    private synchronized Entry<Predictor> enter(Entry<ResidentNetwork> network, Key key) {
        Entry<Predictor> entry = (Entry<Predictor>) entries.get(key);
        if (entry != null) {
            entry.users++;
            return entry;
        }
        entry = new Entry<>(key);
        network.users++;
        entry.close = network::release;
        // The method of a network that was dropped meanwhile serves only this job.
        if (entries.containsValue(network)) {
            entries.put(key, entry);
        }
        return entry;
    }

    private static void prepare(Entry<Predictor> entry, ResidentNetwork network, Method method, Workers shared) {
        Workers workers = shared.withOwnCount();
        Arena memory = reserve(network.estimatedBytesOfMethod(), method.name(), workers);
        try {
            Predictor predictor = new Predictor(network.loaded().network(), List.of(method), workers);
            Runnable releaseNetwork = entry.close;
            entry.close = () -> {
                predictor.close();
                memory.close();
                releaseNetwork.run();
            };
            entry.bytes = workers::heldBytes;
            entry.value = predictor;
        } catch (RuntimeException | Error e) {
            memory.close();
            throw e;
        }
    }

    /** Forgets a network and its methods. Jobs that use them go on. */
    void drop(String id) {
        while (evict(entry -> entry.key.network.equals(id))) {}
    }

    void dropAll() {
        while (evict(entry -> true)) {}
    }

    /** Closes the least recently used until this much is free. If even all of them would not do, it closes none. */
    boolean makeRoom(long bytes) {
        long target = spareBytes() - bytes;
        boolean freed = false;
        while (target >= 0 && spareBytes() > target && evict(entry -> entry.users == 0)) {
            freed = true;
        }
        return freed;
    }

    /** Of all that no job uses. A network also counts each of its methods as a user. */
    private synchronized long spareBytes() {
        Map<String, Integer> idleMethods = new HashMap<>();
        for (Entry<?> entry : entries.values()) {
            if (entry.users == 0 && !entry.key.method.isEmpty()) {
                idleMethods.merge(entry.key.network, 1, Integer::sum);
            }
        }
        return entries.values().stream()
                .filter(entry -> entry.users
                        == (entry.key.method.isEmpty() ? idleMethods.getOrDefault(entry.key.network, 0) : 0))
                .mapToLong(entry -> entry.bytes.getAsLong())
                .sum();
    }

    private boolean evict(Predicate<Entry<?>> chosen) {
        Entry<?> first;
        synchronized (this) {
            first = entries.values().stream().filter(chosen).findFirst().orElse(null);
            if (first == null) {
                return false;
            }
            entries.remove(first.key);
            first.users++;
        }
        first.release();
        return true;
    }

    private static Arena reserve(long bytes, String name, Workers workers) {
        return workers.reserve(bytes, "keeping " + name, "start the server with more --memory");
    }
}
