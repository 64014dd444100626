package dev.fieldwise.junit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.server.internal.harness.ClientWrite;
import java.util.Map;
import java.util.stream.Stream;

/** A key of a Secret is owned under {@code data} and under {@code stringData} apart, so two can overwrite it and lose no field. */
final class SecretKeys {
    private SecretKeys() {}

    /** Those of the fields that are a key whose value was changed or removed, or came back. */
    static FieldSet changed(ClientWrite.Change change, FieldSet fields) {
        Target target = change.target();
        if (!target.apiVersion().equals("v1") || !target.kind().equals("Secret")) {
            return FieldSet.EMPTY;
        }
        JsonNode before = change.before().path("data");
        JsonNode after = change.after().path("data");
        return FieldSet.of(Stream.concat(before.properties().stream(), after.properties().stream())
                .map(Map.Entry::getKey)
                .filter(key -> !before.path(key).equals(after.path(key)))
                .flatMap(key -> Stream.of(FieldPath.of("data", key), FieldPath.of("stringData", key)))
                .filter(fields::contains)
                .toList());
    }
}
