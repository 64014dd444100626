/** The strategies of the {@code apiextensions.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.apiextensions;

import org.jspecify.annotations.NullMarked;
