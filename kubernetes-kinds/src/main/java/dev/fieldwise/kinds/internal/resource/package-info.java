/** The strategies of the {@code resource.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.resource;

import org.jspecify.annotations.NullMarked;
