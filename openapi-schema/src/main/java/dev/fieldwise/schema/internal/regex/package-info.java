/** Regular expressions as Kubernetes reads and matches them. Not public API. */
@NullMarked
package dev.fieldwise.schema.internal.regex;

import org.jspecify.annotations.NullMarked;
