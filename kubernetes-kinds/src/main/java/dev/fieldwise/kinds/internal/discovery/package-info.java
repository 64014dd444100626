/** The strategies of the {@code discovery.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.discovery;

import org.jspecify.annotations.NullMarked;
