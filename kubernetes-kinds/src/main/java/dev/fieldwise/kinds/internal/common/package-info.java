/** The rules for types that the kinds of several groups hold. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.common;

import org.jspecify.annotations.NullMarked;
