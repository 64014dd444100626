/** Finds and hides the credentials in an object. Not API. */
@NullMarked
package dev.fieldwise.manifests.internal.credentials;

import org.jspecify.annotations.NullMarked;
