/** What every kind's cleaning and validation has in common. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.check;

import org.jspecify.annotations.NullMarked;
