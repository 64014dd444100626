/** What a test uses to steer a server, and to see what was asked of it. */
@NullMarked
package dev.fieldwise.server.testing;

import org.jspecify.annotations.NullMarked;
