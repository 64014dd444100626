package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field that an apply would change, and that someone else owns or has changed.
 *
 * @param path the field, in the owner's version
 * @param owner null only in a three-way apply, for a field that was changed or removed and that nobody owns
 * @param live its value now, or a missing node
 * @param applied the value that the apply would give it
 * @param lastApplied its value in the last-applied config of a three-way apply, or a missing node
 * @param wireField the path as the {@code field} of a Kubernetes status cause, which does not always parse back
 */
public record Conflict(
        FieldPath path,
        @Nullable Owner owner,
        JsonNode live,
        JsonNode applied,
        JsonNode lastApplied,
        String wireField) {
    /** The {@code message} of a Kubernetes status cause. */
    public String wireMessage() {
        return "conflict with " + opponent();
    }

    String opponent() {
        return Objects.toString(owner, "a change since the last apply");
    }

    /** Names no value, so that a Secret's stays out of logs. */
    @Override
    public String toString() {
        return path + (owner == null ? " has changed since the last apply" : " is owned by " + owner);
    }
}
