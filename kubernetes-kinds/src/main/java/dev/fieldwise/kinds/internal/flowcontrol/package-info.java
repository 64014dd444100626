/** The strategies of the {@code flowcontrol.apiserver.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.flowcontrol;

import org.jspecify.annotations.NullMarked;
