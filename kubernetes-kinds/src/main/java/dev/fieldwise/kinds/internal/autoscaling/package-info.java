/** The strategies of the {@code autoscaling} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.autoscaling;

import org.jspecify.annotations.NullMarked;
