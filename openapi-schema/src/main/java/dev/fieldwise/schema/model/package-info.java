/** One schema as a value: its keywords, its fields, and what is wrong with it. */
@NullMarked
package dev.fieldwise.schema.model;

import org.jspecify.annotations.NullMarked;
