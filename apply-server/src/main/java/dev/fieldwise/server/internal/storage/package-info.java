/** How objects lie in a store, and how to page through and lock its keys. */
@NullMarked
package dev.fieldwise.server.internal.storage;

import org.jspecify.annotations.NullMarked;
