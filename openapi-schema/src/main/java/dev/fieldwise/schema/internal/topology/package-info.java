/** Compiles schemas and named definitions to topology. */
@NullMarked
package dev.fieldwise.schema.internal.topology;

import org.jspecify.annotations.NullMarked;
