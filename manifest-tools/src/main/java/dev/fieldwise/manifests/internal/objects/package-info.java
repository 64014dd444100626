/** Documents as Kubernetes objects, with their schemas. Not API. */
@NullMarked
package dev.fieldwise.manifests.internal.objects;

import org.jspecify.annotations.NullMarked;
