package dev.fieldwise.merge;

/**
 * Who applies, and how.
 *
 * @param forces whether contested fields are taken from their owners
 */
public record ApplyOptions(String manager, boolean forces) {
    /** Refuses an empty name. */
    public ApplyOptions {
        if (manager.isEmpty()) {
            throw new IllegalArgumentException("an apply needs the name of a field manager");
        }
    }

    /** An apply under this field manager's name, which stops at a conflict. */
    public static ApplyOptions by(String manager) {
        return new ApplyOptions(manager, false);
    }

    /** These options, set to take contested fields from their owners or not. */
    public ApplyOptions force(boolean takeOver) {
        return new ApplyOptions(manager, takeOver);
    }
}
