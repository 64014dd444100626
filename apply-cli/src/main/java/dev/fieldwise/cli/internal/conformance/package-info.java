/** {@code fieldwise conformance}: plays scenarios against a command or a server, and reports on them. */
@NullMarked
package dev.fieldwise.cli.internal.conformance;

import org.jspecify.annotations.NullMarked;
