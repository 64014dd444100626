/** The live objects that stand in for a cluster, and what they leave unknown. Not API. */
@NullMarked
package dev.fieldwise.manifests.internal.live;

import org.jspecify.annotations.NullMarked;
