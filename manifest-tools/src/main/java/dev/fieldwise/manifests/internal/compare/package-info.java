/** What counts as a difference between two versions of an object. Not API. */
@NullMarked
package dev.fieldwise.manifests.internal.compare;

import org.jspecify.annotations.NullMarked;
