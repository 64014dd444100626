package dev.fieldwise.model.internal.cel;

/** An expression failed, as on a missing key. The message quotes no value of the object. */
public final class EvaluationException extends Exception {
    private final boolean isOverBudget;

    public EvaluationException(String message, boolean isOverBudget) {
        super(message, null, false, false);
        this.isOverBudget = isOverBudget;
    }

    /** Whether it was stopped for its cost, after which no more rules run. */
    public boolean isOverBudget() {
        return isOverBudget;
    }
}
