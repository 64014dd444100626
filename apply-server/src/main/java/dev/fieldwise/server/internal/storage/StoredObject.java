package dev.fieldwise.server.internal.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.store.Store;

/** An object as it was in the store at one revision. */
public record StoredObject(String key, long revision, ObjectNode object) {
    /** Where all that the server stores lies. The number is that of the format. */
    public static final String ROOT = "/fieldwise/v1/";

    /** The most bytes of a request's body, and the most characters of a stored object. */
    public static final int LARGEST = Limits.REQUEST_BYTES;

    public static StoredObject of(Store.Entry entry) {
        return new StoredObject(entry.key(), entry.revision(), parse(entry));
    }

    /** An object as it is stored, with its resource version. */
    public static ObjectNode parse(Store.Entry entry) {
        return atRevision((ObjectNode) JsonText.parse(entry.value()), entry.revision());
    }

    public static ObjectNode atRevision(ObjectNode object, long revision) {
        object.withObjectProperty("metadata").put("resourceVersion", Long.toString(revision));
        return object;
    }

    /** The value to store. The store's revision is the resource version. */
    public static String print(ObjectNode object) {
        String text = CompactJson.UNSORTED.print(JsonValues.withoutMetadata(object, "resourceVersion"));
        if (text.length() > LARGEST) {
            throw new ApiException(413, "the object would have more than " + LARGEST + " characters");
        }
        return text;
    }

    public static boolean isBeingDeleted(JsonNode object) {
        return object.path("metadata").has("deletionTimestamp");
    }

    public Target target() {
        return Target.of(object);
    }

    public String uid() {
        return object.at("/metadata/uid").asText();
    }

    public boolean isOwnedBy(StoredObject owner) {
        return Members.textsOf(object.at("/metadata/ownerReferences"), "uid").contains(owner.uid());
    }

    public boolean isOf(String apiVersion, String kind) {
        return object.path("kind").asText().equals(kind)
                && object.path("apiVersion").asText().equals(apiVersion);
    }

    public boolean isBeingDeleted() {
        return isBeingDeleted(object);
    }

    /** Shows no content, so that a Secret's stays out of logs. */
    @Override
    public String toString() {
        return key + "@" + revision;
    }
}
