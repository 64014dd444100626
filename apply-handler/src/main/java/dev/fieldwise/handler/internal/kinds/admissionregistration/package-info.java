/** The strategies of the {@code admissionregistration.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.admissionregistration;

import org.jspecify.annotations.NullMarked;
