package trihop.engine.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AvailableMemoryTest {
    @TempDir
    Path root;

    @BeforeEach
    void describeAMachine() throws IOException {
        write("proc/meminfo", "MemFree: 10 kB\nMemAvailable:    8000000 kB\n");
        write("proc/self/status", "VmRSS:\t    1024 kB\n");
    }

    @Test
    void theJvmKeepsSomeForItself() {
        assertThat(new AvailableMemory(root, Map.of()).forJobs()).isEqualTo(8_192_000_000L - (100 << 20));
    }

    @Test
    void aLimitOnAParentGroupCountsAndItsFileCacheDoesNot() throws IOException {
        write("proc/self/cgroup", "0::/job/step\n");
        write("sys/fs/cgroup/job/step/memory.max", "max\n");
        write("sys/fs/cgroup/job/memory.max", "5000\n");
        write("sys/fs/cgroup/job/memory.stat", "anon 1000\nfile 3500\nanon_thp 7\n");
        assertThat(new AvailableMemory(root, Map.of()).bytes()).isEqualTo(4000);
    }

    @Test
    void aContainerOnTheOlderControlGroupsSeesItsLimitAtTheTop() throws IOException {
        write("proc/self/cgroup", "5:cpu:/\n4:memory:/docker/abc\n");
        write("sys/fs/cgroup/memory/memory.limit_in_bytes", "5000\n");
        write("sys/fs/cgroup/memory/memory.stat", "total_rss 2000\n");
        assertThat(new AvailableMemory(root, Map.of()).bytes()).isEqualTo(3000);
    }

    @Test
    void slurmGrantsByNodeOrByProcessor() {
        assertThat(new AvailableMemory(root, Map.of("SLURM_MEM_PER_NODE", "501")).bytes())
                .isEqualTo(500L << 20);
        assertThat(new AvailableMemory(root, Map.of("SLURM_MEM_PER_CPU", "100", "SLURM_CPUS_ON_NODE", "4")).bytes())
                .isEqualTo(399L << 20);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
    }
}
