package dev.fieldwise.server.internal.http;

import java.util.Optional;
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
}
