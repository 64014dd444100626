/** The events of a watch, from the store to whoever takes them. */
@NullMarked
package dev.fieldwise.server.internal.watch;

import org.jspecify.annotations.NullMarked;
