package dev.fieldwise.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The ways in which an object travels. */
enum Encoding {
    JSON("application/json"),
    YAML("application/yaml"),
    PROTOBUF("application/vnd.kubernetes.protobuf");

    final String mediaType;

    Encoding(String mediaType) {
        this.mediaType = mediaType;
    }

    static Optional<Encoding> named(String mediaType) {
        return Stream.of(values())
                .filter(known -> known.mediaType.equals(mediaType))
                .findFirst();
    }

    byte[] encode(JsonNode object) {
        return switch (this) {
            case JSON -> (CompactJson.UNSORTED.print(object) + "\n").getBytes(UTF_8);
            case YAML -> ManifestWriter.yaml(List.of(object)).getBytes(UTF_8);
            case PROTOBUF -> protobuf(() -> Protobuf.encode(object));
        };
    }

    static byte[] protobuf(Supplier<byte[]> encode) {
        try {
            return encode.get();
        } catch (IllegalArgumentException e) {
            throw new ApiException(406, "the answer cannot be given in protobuf, so ask for JSON: " + e.getMessage());
        }
    }
}
