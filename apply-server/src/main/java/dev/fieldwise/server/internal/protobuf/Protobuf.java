package dev.fieldwise.server.internal.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.server.internal.status.TypeMeta;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/**
 * Whole objects in {@code application/vnd.kubernetes.protobuf}: four magic bytes, and an envelope that names the type and
 * holds the message. What cannot be converted throws an {@link IllegalArgumentException}, which quotes no value.
 */
public final class Protobuf {
    /** "k8s" and a zero. */
    private static final int MAGIC = 0x6B387300;

    private static final int TYPE = 1;
    private static final int API_VERSION = 1;
    private static final int KIND = 2;
    private static final int CONTENT = 2;

    private static final int EVENT_TYPE = 1;
    private static final int EVENT_OBJECT = 2;
    private static final int RAW = 1;

    private final Messages messages;

    public Protobuf(Release release) {
        this.messages = new Messages(release);
    }

    public boolean hasKind(String apiVersion, String kind) {
        return messages.ofKind(apiVersion, kind).isPresent();
    }

    /**
     * The API version and the kind stand in for those that the envelope leaves out.
     *
     * @param warnings is told of the fields that are dropped because their numbers are unknown
     */
    public ObjectNode decode(byte[] body, String apiVersion, String kind, Consumer<String> warnings) {
        if (body.length <= Integer.BYTES || ByteBuffer.wrap(body).getInt() != MAGIC) {
            throw new IllegalArgumentException("expected the bytes k8s\\0, and a protobuf message after them");
        }
        WireField envelope = WireField.message(body, Integer.BYTES);
        WireField type = envelope.field(TYPE);
        ObjectNode object =
                TypeMeta.object(textOr(type.field(API_VERSION), apiVersion), textOr(type.field(KIND), kind));
        Decoder decoder = new Decoder();
        object.setAll(decoder.fields(messageOf(object), List.of(envelope.field(CONTENT)), 0));
        Limits.objectionTo(object).ifPresent(objection -> {
            throw new IllegalArgumentException(objection);
        });
        decoder.warnings().forEach(warnings);
        return object;
    }

    public byte[] encode(JsonNode object) {
        return encodeStart(object, 0);
    }

    /** An object that goes on for so many more bytes, which {@link #encodeFields} gives. */
    public byte[] encodeStart(JsonNode object, long moreBytes) {
        WireWriter type = new WireWriter()
                .text(API_VERSION, object.path("apiVersion").asText())
                .text(KIND, object.path("kind").asText());
        return after(
                MAGIC,
                type.in(TYPE)
                        .startOfBytes(CONTENT, encodeFields(object), moreBytes)
                        .toByteArray());
    }

    /** The fields of an object, with no envelope. The items of a list add to those that came before. */
    public byte[] encodeFields(JsonNode object) {
        return messageOf(object).encode(object).toByteArray();
    }

    /** One event of a watch. */
    public static byte[] event(String type, byte[] encodedObject) {
        return new WireWriter()
                .text(EVENT_TYPE, type)
                .message(EVENT_OBJECT, new WireWriter().bytes(RAW, encodedObject))
                .toByteArray();
    }

    /** An event behind its length. */
    public static byte[] frame(byte[] event) {
        return after(event.length, event);
    }

    private static byte[] after(int header, byte[] message) {
        return ByteBuffer.allocate(Integer.BYTES + message.length)
                .putInt(header)
                .put(message)
                .array();
    }

    private Message messageOf(JsonNode object) {
        return messages.ofKind(
                        object.path("apiVersion").asText(), object.path("kind").asText())
                .orElseThrow(() -> new IllegalArgumentException("its kind has no protobuf form here"));
    }

    private static String textOr(WireField field, String fallback) {
        return field.text().isEmpty() ? fallback : field.text();
    }
}
