/** What the handler needs of CEL. The module {@code apply-cel} provides it, so that this one needs no protobuf. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.cel;

import org.jspecify.annotations.NullMarked;
