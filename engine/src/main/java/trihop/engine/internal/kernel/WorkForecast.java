package trihop.engine.internal.kernel;

import java.util.List;

/** Estimates a job's work from its first tasks, so that a long job does not spend its start on plain loops. */
public final class WorkForecast {
    private static final List<KernelChoice<?>> CHOICES = List.copyOf(KernelFamilies.BY_NAME.values());

    /** One task in this many is the sample. */
    private static final int TASKS_PER_SAMPLED = 32;

    private final int tasks;
    private final long[] workBefore = new long[CHOICES.size()];

    /** For a job that is about to start. */
    public WorkForecast(int tasks) {
        this.tasks = tasks;
        for (int family = 0; family < workBefore.length; family++) {
            workBefore[family] = CHOICES.get(family).plainWork();
        }
    }

    /** Called after each task, with the number done so far. */
    public void update(int done) {
        if (done == Math.ceilDiv(tasks, TASKS_PER_SAMPLED)) {
            for (int family = 0; family < workBefore.length; family++) {
                KernelChoice<?> choice = CHOICES.get(family);
                choice.expect((choice.plainWork() - workBefore[family]) / done * (tasks - done));
            }
        }
    }
}
