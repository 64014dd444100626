/** The forms of texts: names, addresses, dates and the other string formats. Not API. */
@NullMarked
package dev.fieldwise.model.internal.formats;

import org.jspecify.annotations.NullMarked;
