/** The {@code fieldwise} command: arguments in, text out. */
@NullMarked
package dev.fieldwise.cli;

import org.jspecify.annotations.NullMarked;
