/** Calls admission and conversion webhooks. */
@NullMarked
package dev.fieldwise.server.internal.webhooks;

import org.jspecify.annotations.NullMarked;
