/** Says where the credentials are in a document, and hides them in all that a report says of it. */
@NullMarked
package dev.fieldwise.cli.internal.mask;

import org.jspecify.annotations.NullMarked;
