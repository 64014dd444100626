package dev.fieldwise.merge;

import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * One element of {@code metadata.managedFields}.
 *
 * @param time when the owner last changed a value, or null if it never has
 */
public record ManagedEntry(Owner owner, @Nullable Instant time, FieldSet fields) {
    static final Comparator<ManagedEntry> OLDEST_FIRST =
            Comparator.comparingLong(entry -> entry.time == null ? Long.MIN_VALUE : entry.time.getEpochSecond());

    /** This entry with other fields. */
    public ManagedEntry withFields(FieldSet newFields) {
        return new ManagedEntry(owner, time, newFields);
    }
}
