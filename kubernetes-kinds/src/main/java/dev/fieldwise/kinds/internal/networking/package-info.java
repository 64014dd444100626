/** The strategies of the {@code networking.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.networking;

import org.jspecify.annotations.NullMarked;
