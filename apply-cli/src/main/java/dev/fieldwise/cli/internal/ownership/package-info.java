/** The commands that show and move ownership: {@code blame}, {@code extract} and {@code transfer}. */
@NullMarked
package dev.fieldwise.cli.internal.ownership;

import org.jspecify.annotations.NullMarked;
