/** Manifests as they are read from files, and all that there is to say of them. */
@NullMarked
package dev.fieldwise.manifests;

import org.jspecify.annotations.NullMarked;
