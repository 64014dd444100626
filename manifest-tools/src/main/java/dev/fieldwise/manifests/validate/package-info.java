/** Finds all that a cluster would refuse in files of manifests. */
@NullMarked
package dev.fieldwise.manifests.validate;

import org.jspecify.annotations.NullMarked;
