/** What reading, writing and merging share. */
@NullMarked
package dev.fieldwise.yaml.internal;

import org.jspecify.annotations.NullMarked;
