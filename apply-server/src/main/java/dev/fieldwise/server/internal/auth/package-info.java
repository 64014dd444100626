/** The server's credentials, who a client is, and what it may do. */
@NullMarked
package dev.fieldwise.server.internal.auth;

import org.jspecify.annotations.NullMarked;
