/** The strategies of the {@code coordination.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.coordination;

import org.jspecify.annotations.NullMarked;
