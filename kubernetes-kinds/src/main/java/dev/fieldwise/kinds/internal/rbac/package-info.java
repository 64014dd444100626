/** The strategies of the {@code rbac.authorization.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.rbac;

import org.jspecify.annotations.NullMarked;
