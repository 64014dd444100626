/** What validation needs of CEL, which the optional module {@code apply-cel} provides. Not API. */
@NullMarked
package dev.fieldwise.model.internal.cel;

import org.jspecify.annotations.NullMarked;
