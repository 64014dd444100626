/** The strategies of the {@code apiextensions.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.apiextensions;

import org.jspecify.annotations.NullMarked;
