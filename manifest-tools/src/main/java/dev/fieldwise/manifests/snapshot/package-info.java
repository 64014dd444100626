/** What was read from a cluster, kept for a check that has no access to it. */
@NullMarked
package dev.fieldwise.manifests.snapshot;

import org.jspecify.annotations.NullMarked;
