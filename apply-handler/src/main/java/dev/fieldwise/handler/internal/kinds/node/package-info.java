/** The strategies of the {@code node.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.node;

import org.jspecify.annotations.NullMarked;
