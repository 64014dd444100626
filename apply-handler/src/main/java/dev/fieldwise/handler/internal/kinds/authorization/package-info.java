/** The strategies of the {@code authorization.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.authorization;

import org.jspecify.annotations.NullMarked;
