/** What the commands share: streams, input files and exit codes. */
@NullMarked
package dev.fieldwise.cli.internal.common;

import org.jspecify.annotations.NullMarked;
