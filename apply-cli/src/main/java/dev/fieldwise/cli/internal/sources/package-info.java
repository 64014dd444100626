/** Manifests that a program must make first: kustomize, or git. */
@NullMarked
package dev.fieldwise.cli.internal.sources;

import org.jspecify.annotations.NullMarked;
