/** JSON as Kubernetes treats it, shared between Fieldwise's modules. Not API. */
@NullMarked
package dev.fieldwise.merge.internal;

import org.jspecify.annotations.NullMarked;
