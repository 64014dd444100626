/** Compiles and runs the rules of custom kinds, on values that their schemas give types to. Not API. */
@NullMarked
package dev.fieldwise.cel.internal.rules;

import org.jspecify.annotations.NullMarked;
