/** What a check has to say of an object, which includes that it did not look. */
@NullMarked
package dev.fieldwise.model;

import org.jspecify.annotations.NullMarked;
