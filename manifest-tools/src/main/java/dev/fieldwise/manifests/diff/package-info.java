/** The differences between manifests, or those that an apply makes. Start at {@link dev.fieldwise.manifests.diff.ManifestDiff}. */
@NullMarked
package dev.fieldwise.manifests.diff;

import org.jspecify.annotations.NullMarked;
