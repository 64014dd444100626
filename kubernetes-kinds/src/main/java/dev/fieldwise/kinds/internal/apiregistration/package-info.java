/** The strategies of the {@code apiregistration.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.apiregistration;

import org.jspecify.annotations.NullMarked;
