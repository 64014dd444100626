/** The admission controllers of a stock cluster, in their order. Not API. */
@NullMarked
package dev.fieldwise.admission.internal;

import org.jspecify.annotations.NullMarked;
