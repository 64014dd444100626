/** HTTP in and out, on Jetty. */
@NullMarked
package dev.fieldwise.server.internal.http;

import org.jspecify.annotations.NullMarked;
