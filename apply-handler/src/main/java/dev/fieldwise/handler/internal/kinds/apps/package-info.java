/** The strategies of the {@code apps} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.apps;

import org.jspecify.annotations.NullMarked;
