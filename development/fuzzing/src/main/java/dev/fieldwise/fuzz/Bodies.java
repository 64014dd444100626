package dev.fieldwise.fuzz;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.server.internal.protobuf.Protobuf;

/** Targets for what the server reads from a request. */
final class Bodies {
    private static final Protobuf PROTOBUF = new Protobuf(Release.of(Schemas.kubernetes()));

    private Bodies() {}

    /** The first round may replace what is not Unicode, so the second and the third are compared. */
    static void protobuf(byte[] body) {
        Fuzz.unlessRefused(IllegalArgumentException.class, () -> decode(body)).ifPresent(object -> {
            JsonNode settled = decode(PROTOBUF.encode(object));
            Fuzz.check(JsonValues.equal(settled, decode(PROTOBUF.encode(settled))), "what is encoded decodes the same");
        });
    }

    private static JsonNode decode(byte[] body) {
        return PROTOBUF.decode(body, "v1", "Pod", warning -> {});
    }
}
