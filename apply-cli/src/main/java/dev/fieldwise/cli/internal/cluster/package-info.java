/** Reads a live cluster through the user's kubectl. Nothing here writes to one. */
@NullMarked
package dev.fieldwise.cli.internal.cluster;

import org.jspecify.annotations.NullMarked;
