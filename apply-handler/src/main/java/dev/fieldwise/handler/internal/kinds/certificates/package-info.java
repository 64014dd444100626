/** The strategies of the {@code certificates.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.certificates;

import org.jspecify.annotations.NullMarked;
