/** The strategies of the {@code rbac.authorization.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.rbac;

import org.jspecify.annotations.NullMarked;
