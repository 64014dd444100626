/** Kubernetes' protobuf to JSON and back, by a table of field numbers. */
@NullMarked
package dev.fieldwise.server.internal.protobuf;

import org.jspecify.annotations.NullMarked;
