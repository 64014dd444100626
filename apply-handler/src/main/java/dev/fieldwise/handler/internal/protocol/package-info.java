/** The line protocol, in which a conformance suite asks for writes. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.protocol;

import org.jspecify.annotations.NullMarked;
