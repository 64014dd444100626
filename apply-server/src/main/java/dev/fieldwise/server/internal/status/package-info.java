/** The failure that a request is answered with. */
@NullMarked
package dev.fieldwise.server.internal.status;

import org.jspecify.annotations.NullMarked;
