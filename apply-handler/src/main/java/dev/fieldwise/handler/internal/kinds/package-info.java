/** Kubernetes' own kinds. Each has one strategy, in the package of its API group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds;

import org.jspecify.annotations.NullMarked;
