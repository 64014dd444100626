/** Where a server keeps its objects. */
@NullMarked
package dev.fieldwise.server.store;

import org.jspecify.annotations.NullMarked;
