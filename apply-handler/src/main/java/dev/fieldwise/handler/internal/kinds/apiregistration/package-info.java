/** The strategies of the {@code apiregistration.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.apiregistration;

import org.jspecify.annotations.NullMarked;
