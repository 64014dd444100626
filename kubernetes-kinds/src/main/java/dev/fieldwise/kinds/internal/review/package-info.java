/** The reviews of {@code authentication.k8s.io} and {@code authorization.k8s.io}. */
@NullMarked
package dev.fieldwise.kinds.internal.review;

import org.jspecify.annotations.NullMarked;
