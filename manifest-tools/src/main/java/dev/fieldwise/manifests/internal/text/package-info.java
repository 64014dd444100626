/** Users' text in reports. Not API. */
@NullMarked
package dev.fieldwise.manifests.internal.text;

import org.jspecify.annotations.NullMarked;
