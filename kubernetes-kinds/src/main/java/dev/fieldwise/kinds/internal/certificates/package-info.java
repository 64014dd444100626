/** The strategies of the {@code certificates.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.certificates;

import org.jspecify.annotations.NullMarked;
