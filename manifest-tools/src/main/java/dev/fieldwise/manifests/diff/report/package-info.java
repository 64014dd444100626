/** A diff as text, Markdown, JSON or JSON Patch. */
@NullMarked
package dev.fieldwise.manifests.diff.report;

import org.jspecify.annotations.NullMarked;
