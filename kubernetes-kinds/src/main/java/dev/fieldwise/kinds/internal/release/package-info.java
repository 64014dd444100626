/** A release of Kubernetes, and how it takes an object through its kind's strategy. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.release;

import org.jspecify.annotations.NullMarked;
