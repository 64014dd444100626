/** The patch formats of the Kubernetes API, as its server applies them. No call changes its arguments. */
@NullMarked
package dev.fieldwise.handler.patch;

import org.jspecify.annotations.NullMarked;
