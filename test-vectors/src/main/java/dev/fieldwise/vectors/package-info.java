/** The corpus and its format. Nothing here depends on Fieldwise's engine. */
@NullMarked
package dev.fieldwise.vectors;

import org.jspecify.annotations.NullMarked;
