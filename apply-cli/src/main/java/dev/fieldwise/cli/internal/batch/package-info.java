/** {@code fieldwise batch}, and the line protocol. */
@NullMarked
package dev.fieldwise.cli.internal.batch;

import org.jspecify.annotations.NullMarked;
