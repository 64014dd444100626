/** The vocabulary in which a kind's defaults, preparation and validation are written. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.strategy;

import org.jspecify.annotations.NullMarked;
