/** The defaults and the validation of a PodSpec, for Pods and for every kind with a template of one. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.pod;

import org.jspecify.annotations.NullMarked;
