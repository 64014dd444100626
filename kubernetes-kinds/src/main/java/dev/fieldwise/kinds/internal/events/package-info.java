/** The strategies of the {@code events.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.events;

import org.jspecify.annotations.NullMarked;
