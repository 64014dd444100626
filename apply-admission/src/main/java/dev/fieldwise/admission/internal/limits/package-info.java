/** The defaults and bounds of LimitRanges. */
@NullMarked
package dev.fieldwise.admission.internal.limits;

import org.jspecify.annotations.NullMarked;
