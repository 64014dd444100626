package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * How one request is answered.
 *
 * @param view turns an object or a list into what the client asked to see of it. It is never given a {@code Status}
 */
record ResponseFormat(Encoding encoding, Protobuf protobuf, UnaryOperator<JsonNode> view) {
    static byte[] json(JsonNode object) {
        return (CompactJson.UNSORTED.print(object) + "\n").getBytes(UTF_8);
    }

    static byte[] inProtobuf(Supplier<byte[]> encode) {
        try {
            return encode.get();
        } catch (IllegalArgumentException e) {
            throw new ApiException(406, "the answer cannot be given in protobuf, so ask for JSON: " + e.getMessage());
        }
    }

    byte[] encode(JsonNode body) {
        JsonNode object = shown(body);
        return switch (encoding) {
            case JSON -> json(object);
            case YAML -> ManifestWriter.yaml(List.of(object)).getBytes(UTF_8);
            case PROTOBUF -> inProtobuf(() -> protobuf.encode(object));
        };
    }

    /** One event of a watch, in a stream of them. */
    byte[] encodeEvent(JsonNode event) {
        byte[] message = encodeMessage(event);
        return encoding == Encoding.PROTOBUF ? Protobuf.frame(message) : message;
    }

    /** One event of a watch, on its own. */
    byte[] encodeMessage(JsonNode event) {
        if (encoding == Encoding.PROTOBUF) {
            return Protobuf.event(event.path("type").asText(), encode(event.path("object")));
        }
        return json(JsonValues.shallowCopy(event).set("object", shown(event.path("object"))));
    }

    private JsonNode shown(JsonNode body) {
        boolean isStatus = body.path("kind").asText().equals("Status")
                && body.path("apiVersion").asText().equals("v1");
        return isStatus ? body : view.apply(body);
    }
}
