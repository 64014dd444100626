/** What particular kinds add to the steps of the registry. */
@NullMarked
package dev.fieldwise.server.internal.hooks;

import org.jspecify.annotations.NullMarked;
