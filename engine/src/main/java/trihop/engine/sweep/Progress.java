package trihop.engine.sweep;

/** Hears how far a stage of work has come. Calls come from any worker, one at a time. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = (stage, done, total) -> {};

    void report(String stage, int done, int total);
}
