/** The vocabulary in which a built-in kind's defaults, preparation and validation are written. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.rules;

import org.jspecify.annotations.NullMarked;
