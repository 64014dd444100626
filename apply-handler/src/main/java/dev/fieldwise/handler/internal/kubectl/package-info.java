/** What kubectl works out on the client, as pure functions that return the next request. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kubectl;

import org.jspecify.annotations.NullMarked;
