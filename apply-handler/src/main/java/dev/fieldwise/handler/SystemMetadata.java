package dev.fieldwise.handler;

import static dev.fieldwise.handler.RefusedException.BAD_REQUEST;
import static dev.fieldwise.handler.RefusedException.CONFLICT;
import static dev.fieldwise.handler.RefusedException.INTERNAL_ERROR;
import static dev.fieldwise.handler.RefusedException.INVALID;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The metadata that the server keeps in its own hands. */
final class SystemMetadata {
    private static final List<String> ASSIGNED =
            List.of("resourceVersion", "generation", "creationTimestamp", "selfLink");
    private static final List<String> SET_ONCE = List.of("uid", "deletionTimestamp", "deletionGracePeriodSeconds");

    private SystemMetadata() {}

    /** To a validation, a name that the server would generate is as good as one. */
    static void checkName(ObjectNode object, Endpoint endpoint, Verb verb, Diagnostics diagnostics) {
        JsonNode metadata = object.path("metadata");
        boolean isGenerated = !Members.text(metadata, "generateName").isEmpty();
        if (Members.text(metadata, "name").isEmpty()
                && endpoint.rules().needsName()
                && !(isGenerated && diagnostics.purpose() == Diagnostics.Purpose.VALIDATE)) {
            String hint = isGenerated ? "; generateName needs a server to choose one" : "";
            diagnostics.refuseMalformed(
                    refusal(verb == Verb.CREATE ? INVALID : BAD_REQUEST, "name", "a value is required" + hint));
        }
    }

    /** Holds the object to the URL and to the live object's version, and gives it the URL's namespace. */
    static void checkIdentity(ObjectNode object, @Nullable ObjectNode old, Endpoint endpoint, Verb verb) {
        Target target = endpoint.target();
        ObjectNode metadata = Members.metadata(object);
        String name = Members.text(metadata, "name");
        if (verb != Verb.CREATE && !name.equals(target.name())) {
            throw refusal(BAD_REQUEST, "name", "must be " + target.name() + ", the object that the request is for");
        }
        String namespace = Members.text(metadata, "namespace");
        if (target.namespace().isEmpty()) {
            metadata.remove("namespace");
        } else if (namespace.isEmpty() || namespace.equals(target.namespace())) {
            metadata.put("namespace", target.namespace());
        } else {
            throw refusal(BAD_REQUEST, "namespace", "must be " + target.namespace() + ", the namespace of the request");
        }

        if (old == null && !Members.text(metadata, "uid").isEmpty()) {
            throw refusal(CONFLICT, "uid", "there is no live object for it to match; take it out");
        }
        if (verb == Verb.CREATE && !isUnset(Members.text(metadata, "resourceVersion"))) {
            throw refusal(INTERNAL_ERROR, "resourceVersion", "must not be set on an object that is to be created");
        }
        for (String precondition :
                verb == Verb.UPDATE ? List.of("uid", "resourceVersion") : List.of("resourceVersion")) {
            String expected = Members.text(metadata, precondition);
            if (old != null
                    && !(precondition.equals("uid") ? expected.isEmpty() : isUnset(expected))
                    && !expected.equals(Members.text(old.path("metadata"), precondition))) {
                throw refusal(
                        CONFLICT,
                        precondition,
                        "it is not that of the live object; take it out, or read the object again");
            }
        }
    }

    /** A POST cannot set what a deletion or the server sets. */
    static void clearForCreation(ObjectNode object) {
        Members.metadata(object).remove(SET_ONCE);
    }

    /** Puts the live object's values back. A new object has none, since only storage can assign them. */
    static void restore(ObjectNode object, @Nullable ObjectNode old) {
        ObjectNode metadata = Members.metadata(object);
        JsonNode before = old == null ? MissingNode.getInstance() : old.path("metadata");
        ASSIGNED.forEach(name -> Members.copy(name, before, metadata));
        for (String name : SET_ONCE) {
            if (metadata.path(name).asText("").isEmpty() || (name.equals("deletionTimestamp") && before.has(name))) {
                Members.copy(name, before, metadata);
            }
        }
    }

    static void assign(ObjectNode created, String uid, Instant now, boolean hasGenerations) {
        ObjectNode metadata = Members.metadata(created).put("uid", uid).put("creationTimestamp", Timestamps.print(now));
        if (hasGenerations) {
            metadata.put("generation", 1);
        }
    }

    /** The object without what a write keeps books in. */
    static ObjectNode content(ObjectNode object) {
        return JsonValues.withoutMetadata(object, "managedFields", "generation");
    }

    static void dropRepeatedOwners(ObjectNode object, Diagnostics diagnostics) {
        if (object.path("metadata").get("ownerReferences") instanceof ArrayNode owners) {
            List<JsonNode> distinct = JsonNodes.values(owners).distinct().toList();
            if (distinct.size() < owners.size()) {
                owners.removeAll().addAll(distinct);
                diagnostics.add(Diagnostic.of(
                        Code.LIKELY_MISTAKE,
                        FieldPath.of("metadata", "ownerReferences"),
                        "an owner is listed more than once, and is stored once"));
            }
        }
    }

    /** The server reads a resource version as a number, and takes zero for none. */
    private static boolean isUnset(String resourceVersion) {
        return resourceVersion.chars().allMatch(digit -> digit == '0');
    }

    private static RefusedException refusal(int code, String field, String message) {
        return new RefusedException(code, message, "metadata", field);
    }
}
