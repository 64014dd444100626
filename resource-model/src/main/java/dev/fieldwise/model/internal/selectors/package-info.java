/** Label selectors and field selectors. Not API. */
@NullMarked
package dev.fieldwise.model.internal.selectors;

import org.jspecify.annotations.NullMarked;
