package dev.fieldwise.server.internal.protobuf;

/** What a field holds. */
sealed interface ProtobufType permits Scalar, Message {
    int wireType();
}
