package dev.fieldwise.server.internal.protobuf;

/** What a field holds. */
sealed interface Type permits Scalar, Message {
    int wireType();
}
