/** What Flux, Argo CD and Helm add to an apply. */
@NullMarked
package dev.fieldwise.manifests.internal.deployers;

import org.jspecify.annotations.NullMarked;
