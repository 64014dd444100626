/** The strategies of the {@code scheduling.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.scheduling;

import org.jspecify.annotations.NullMarked;
