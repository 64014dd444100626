/** Merges two edited copies of a file of manifests. */
@NullMarked
package dev.fieldwise.manifests.merge;

import org.jspecify.annotations.NullMarked;
