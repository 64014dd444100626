/** The defaults and the validation of a PodSpec, for Pods and for every kind with a template of one. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.pod;

import org.jspecify.annotations.NullMarked;
