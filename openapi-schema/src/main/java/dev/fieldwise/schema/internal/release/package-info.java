/** The releases of Kubernetes that are bundled. */
@NullMarked
package dev.fieldwise.schema.internal.release;

import org.jspecify.annotations.NullMarked;
