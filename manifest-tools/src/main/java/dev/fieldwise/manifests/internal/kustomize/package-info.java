/** Which documents are for kustomize, and which files they name. */
@NullMarked
package dev.fieldwise.manifests.internal.kustomize;

import org.jspecify.annotations.NullMarked;
