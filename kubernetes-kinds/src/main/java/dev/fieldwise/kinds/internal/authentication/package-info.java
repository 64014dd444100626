/** The strategies of the {@code authentication.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.authentication;

import org.jspecify.annotations.NullMarked;
