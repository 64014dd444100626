/** The strategies of the {@code policy} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.policy;

import org.jspecify.annotations.NullMarked;
