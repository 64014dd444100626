/** What every kind's cleaning and validation has in common. Not API. */
@NullMarked
package dev.fieldwise.model.internal.check;

import org.jspecify.annotations.NullMarked;
