/** Roles and their bindings. */
@NullMarked
package dev.fieldwise.server.internal.rbac;

import org.jspecify.annotations.NullMarked;
