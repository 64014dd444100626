/** What happens to stored Events with no request: their expiry, and their move from an old key. */
@NullMarked
package dev.fieldwise.server.internal.events;

import org.jspecify.annotations.NullMarked;
