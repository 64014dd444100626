package dev.fieldwise.server.internal.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.server.store.Store;
import dev.fieldwise.handler.Target;

/** An object as it was in the store at one revision. */
public record Stored(String key, long revision, ObjectNode object) {
    public static Stored of(Store.Entry entry) {
        return new Stored(entry.key(), entry.revision(), Resource.parse(entry));
    }

    public Target target() {
        return Target.of(object);
    }

    public String uid() {
        return object.at("/metadata/uid").asText();
    }

    public boolean isOf(String apiVersion, String kind) {
        return object.path("kind").asText().equals(kind) && object.path("apiVersion").asText().equals(apiVersion);
    }

    public boolean isBeingDeleted() {
        return Deletions.hasBegun(object);
    }

    /** Shows no content, so that a Secret's stays out of logs. */
    @Override
    public String toString() {
        return key + "@" + revision;
    }
}
