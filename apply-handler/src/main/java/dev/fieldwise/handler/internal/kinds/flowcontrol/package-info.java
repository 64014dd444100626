/** The strategies of the {@code flowcontrol.apiserver.k8s.io} group. Not API. */
@NullMarked
package dev.fieldwise.handler.internal.kinds.flowcontrol;

import org.jspecify.annotations.NullMarked;
