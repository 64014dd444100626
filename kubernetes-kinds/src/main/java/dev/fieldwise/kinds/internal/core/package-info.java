/** The strategies of the core group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.core;

import org.jspecify.annotations.NullMarked;
