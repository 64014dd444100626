package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import java.util.function.UnaryOperator;

/**
 * How one request is answered.
 *
 * @param view turns an object or a list into what the client asked to see of it. It is never given a {@code Status}
 */
record ResponseFormat(Encoding encoding, UnaryOperator<JsonNode> view) {

    static ResponseFormat whole(Encoding encoding) {
        return new ResponseFormat(encoding, UnaryOperator.identity());
    }

    byte[] encode(JsonNode body) {
        return encoding.encode(shown(body));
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
        return encoding.encode(JsonValues.shallowCopy(event).set("object", shown(event.path("object"))));
    }

    private JsonNode shown(JsonNode body) {
        boolean isStatus = body.path("kind").asText().equals("Status")
                && body.path("apiVersion").asText().equals("v1");
        return isStatus ? body : view.apply(body);
    }
}
