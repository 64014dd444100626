/** The strategies of the {@code resource.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.resource;

import org.jspecify.annotations.NullMarked;
