package dev.fieldwise.server.internal.protobuf;

import com.fasterxml.jackson.databind.JsonNode;

/** What a field holds. */
sealed interface ProtobufType permits Scalar, Message {
    int wireType();

    /** Adds a field of this type to a message. */
    WireWriter write(int number, JsonNode value, WireWriter out);
}
