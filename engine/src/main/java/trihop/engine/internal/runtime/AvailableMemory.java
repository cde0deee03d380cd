package trihop.engine.internal.runtime;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * The memory that this process can still take: the least of what the system has, what its control groups leave, and what
 * Slurm granted. File caches count as free, which the JDK's own figure does not allow for.
 *
 * @param root where /proc and /sys are
 */
public record AvailableMemory(Path root, Map<String, String> environment) {
    /** For what the JVM itself will still take. */
    private static final long HEADROOM = 100L << 20;

    public static AvailableMemory here() {
        return new AvailableMemory(Path.of("/"), System.getenv());
    }

    /** What is left for a job, once the JVM has what it will still need. */
    public long forJobs() {
        return Math.max(0, bytes() - HEADROOM);
    }

    long bytes() {
        OptionalLong freeKilobytes = number(root.resolve("proc/meminfo"), "MemAvailable:");
        long least = freeKilobytes.isPresent()
                ? freeKilobytes.getAsLong() << 10
                : ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                        .getTotalMemorySize();
        for (String line : lines(root.resolve("proc/self/cgroup"))) {
            String[] fields = line.split(":", 3);
            if (fields[1].isEmpty()) {
                least = Math.min(least, leftInGroups("sys/fs/cgroup", fields[2], "memory.max", "anon "));
            } else if (fields[1].contains("memory")) {
                least = Math.min(
                        least, leftInGroups("sys/fs/cgroup/memory", fields[2], "memory.limit_in_bytes", "total_rss "));
            }
        }
        long perNode = setting("SLURM_MEM_PER_NODE");
        long granted =
                perNode > 0 ? perNode : setting("SLURM_MEM_PER_CPU") * Math.max(1, setting("SLURM_CPUS_ON_NODE"));
        if (granted > 0) {
            least = Math.min(
                    least,
                    (granted << 20)
                            - (number(root.resolve("proc/self/status"), "VmRSS:")
                                            .orElse(0)
                                    << 10));
        }
        return Math.max(0, least);
    }

    /** A limit may sit on the process's group or on any above it. */
    private long leftInGroups(String mount, String group, String limitFile, String usageKey) {
        long least = Long.MAX_VALUE;
        Path top = root.resolve(mount);
        for (Path folder = Path.of(top + group);
                folder != null && folder.startsWith(top);
                folder = folder.getParent()) {
            long limit = number(folder.resolve(limitFile), "").orElse(Long.MAX_VALUE);
            least = Math.min(
                    least,
                    limit - number(folder.resolve("memory.stat"), usageKey).orElse(0));
        }
        return least;
    }

    private long setting(String variable) {
        return leadingNumber(environment.getOrDefault(variable, "")).orElse(0);
    }

    private static OptionalLong number(Path file, String key) {
        for (String line : lines(file)) {
            if (line.startsWith(key)) {
                return leadingNumber(line.substring(key.length()));
            }
        }
        return OptionalLong.empty();
    }

    private static OptionalLong leadingNumber(String text) {
        String word = text.strip().split(" ", 2)[0];
        return word.matches("\\d{1,18}") ? OptionalLong.of(Long.parseLong(word)) : OptionalLong.empty();
    }

    private static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException absent) {
            return List.of();
        }
    }
}
