/** The strategies of the {@code node.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.node;

import org.jspecify.annotations.NullMarked;
