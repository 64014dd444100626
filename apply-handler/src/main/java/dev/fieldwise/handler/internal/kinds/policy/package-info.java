/** The strategies of the {@code policy} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.policy;

import org.jspecify.annotations.NullMarked;
