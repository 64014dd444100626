/** The Kubernetes API over a store, with no HTTP. */
@NullMarked
package dev.fieldwise.server.internal.api;

import org.jspecify.annotations.NullMarked;
