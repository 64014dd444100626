/** The strategies of the {@code autoscaling} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.autoscaling;

import org.jspecify.annotations.NullMarked;
