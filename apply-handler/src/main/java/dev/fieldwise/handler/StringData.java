package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;
import java.util.function.Predicate;

/**
 * A Secret's {@code stringData} is never stored, so ownership does not see it overwrite the {@code data} that it turns into.
 * The three-way and two-way flows therefore spell a key as {@code data} wherever that has something at stake.
 */
final class StringData {
    private StringData() {}

    static boolean matters(Endpoint endpoint) {
        return endpoint.isBuiltIn() && endpoint.target().kind().equals("Secret");
    }

    /** The keys of {@code data} that someone owns, or will own once the object is tracked. */
    static Predicate<String> ownedKeys(JsonNode live) {
        List<ManagedEntry> entries = ManagedFields.read(live);
        return key -> live.path("data").has(key)
                && (entries.isEmpty()
                        || entries.stream().anyMatch(entry -> entry.fields().contains(FieldPath.of("data", key))));
    }

    /** A copy with the chosen keys under {@code data}. What is malformed stays, for the field manager to refuse. */
    static JsonNode asData(JsonNode config, Predicate<String> chosen) {
        JsonNode copy = config.deepCopy();
        if (copy instanceof ObjectNode secret
                && secret.get("stringData") instanceof ObjectNode texts
                && (!secret.hasNonNull("data") || secret.path("data").isObject())) {
            for (String key : JsonValues.sortedNames(texts)) {
                if (texts.path(key).isTextual() && chosen.test(key)) {
                    Members.putSecretText(secret, key, texts.remove(key));
                }
            }
            if (texts.isEmpty() && !config.path("stringData").isEmpty()) {
                secret.remove("stringData");
            }
        }
        return copy;
    }
}
