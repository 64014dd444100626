/** Custom kinds, whose schema says all there is to know about them. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.custom;

import org.jspecify.annotations.NullMarked;
