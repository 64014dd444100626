/** What {@code fieldwise validate} checks, and its reports. */
@NullMarked
package dev.fieldwise.cli.internal.validate;

import org.jspecify.annotations.NullMarked;
