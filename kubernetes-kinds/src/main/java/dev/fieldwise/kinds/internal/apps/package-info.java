/** The strategies of the {@code apps} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.apps;

import org.jspecify.annotations.NullMarked;
