package dev.fieldwise.merge;

/** Who applies, and how. */
public final class ApplyOptions {
    private final String manager;
    private final boolean force;

    private ApplyOptions(String manager, boolean force) {
        this.manager = manager;
        this.force = force;
    }

    /** An apply under this field manager's name, which stops at a conflict. */
    public static ApplyOptions by(String manager) {
        if (manager.isEmpty()) {
            throw new IllegalArgumentException("an apply needs the name of a field manager");
        }
        return new ApplyOptions(manager, false);
    }

    /** These options, set to take contested fields from their owners or not. */
    public ApplyOptions force(boolean takeOver) {
        return new ApplyOptions(manager, takeOver);
    }

    String manager() {
        return manager;
    }

    boolean forces() {
        return force;
    }
}
