/** The strategies of the {@code authorization.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.authorization;

import org.jspecify.annotations.NullMarked;
