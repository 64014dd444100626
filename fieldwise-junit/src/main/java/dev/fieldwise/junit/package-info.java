/** An API server for an operator's tests in one annotation, and assertions on ownership and on needless writes. */
@NullMarked
package dev.fieldwise.junit;

import org.jspecify.annotations.NullMarked;
