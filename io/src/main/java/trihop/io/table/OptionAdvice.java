package trihop.io.table;

import trihop.engine.RefusedException;

/** Advice that names an option for the network's file, which must not be given for any other file. */
public final class OptionAdvice extends Exception {
    private static final long serialVersionUID = 1;

    private OptionAdvice(String problem) {
        super(problem, null, false, false);
    }

    public static RefusedException add(RefusedException problem, String advice) {
        return new RefusedException(
                problem.getMessage() + "; " + advice, new OptionAdvice(String.valueOf(problem.getMessage())));
    }

    /** For a file that no option applies to. */
    public static RefusedException remove(RefusedException refusal) {
        return refusal.getCause() instanceof OptionAdvice advised
                ? new RefusedException(advised.getMessage()
                        + "; save the pairs that you mean as a table with the columns 'source' and 'target'")
                : refusal;
    }
}
