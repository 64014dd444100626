/** The strategies of the {@code admissionregistration.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.admissionregistration;

import org.jspecify.annotations.NullMarked;
