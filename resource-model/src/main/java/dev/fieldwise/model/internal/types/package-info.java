/** The typed records that the API server passes built-in objects, and all metadata, through. Not API. */
@NullMarked
package dev.fieldwise.model.internal.types;

import org.jspecify.annotations.NullMarked;
