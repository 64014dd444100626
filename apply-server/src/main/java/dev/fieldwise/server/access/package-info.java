/** Who may do what on a server of your own. */
@NullMarked
package dev.fieldwise.server.access;

import org.jspecify.annotations.NullMarked;
