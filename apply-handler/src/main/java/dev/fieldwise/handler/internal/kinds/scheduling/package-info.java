/** The strategies of the {@code scheduling.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.scheduling;

import org.jspecify.annotations.NullMarked;
