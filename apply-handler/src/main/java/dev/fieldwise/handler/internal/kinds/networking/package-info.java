/** The strategies of the {@code networking.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.networking;

import org.jspecify.annotations.NullMarked;
