/** Reads, writes and deletes the objects of any kind in a store, with no HTTP. */
@NullMarked
package dev.fieldwise.server.internal.registry;

import org.jspecify.annotations.NullMarked;
