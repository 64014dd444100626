/** What the merge of files knows of Kubernetes: the topology of each kind, and its faults. */
@NullMarked
package dev.fieldwise.manifests.internal.merge;

import org.jspecify.annotations.NullMarked;
