/** The strategies of the {@code events.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.events;

import org.jspecify.annotations.NullMarked;
