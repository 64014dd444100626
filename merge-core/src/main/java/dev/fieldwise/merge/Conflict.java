package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * A field that an apply would change, and that someone else owns.
 *
 * @param path the field, in the owner's version
 * @param live its value now, or a missing node
 * @param applied the value that the apply would give it
 * @param wireField the path as the {@code field} of a Kubernetes status cause, which does not always parse back
 */
public record Conflict(FieldPath path, Owner owner, JsonNode live, JsonNode applied, String wireField) {
    /** The {@code message} of a Kubernetes status cause. */
    public String wireMessage() {
        return "conflict with " + owner;
    }

    /** Names no value, so that a Secret's stays out of logs. */
    @Override
    public String toString() {
        return path + " is owned by " + owner;
    }
}
