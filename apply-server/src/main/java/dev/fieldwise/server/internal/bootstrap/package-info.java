/** The objects that a server has from its start, and again after a reset. */
@NullMarked
package dev.fieldwise.server.internal.bootstrap;

import org.jspecify.annotations.NullMarked;
