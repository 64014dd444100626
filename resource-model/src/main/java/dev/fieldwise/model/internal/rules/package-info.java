/** The cursor that rules are chained on, and the rules for metadata. Not API. */
@NullMarked
package dev.fieldwise.model.internal.rules;

import org.jspecify.annotations.NullMarked;
