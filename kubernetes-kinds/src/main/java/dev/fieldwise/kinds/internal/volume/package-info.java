/** The rules for volumes and claims, which pods, PersistentVolumes and storage kinds share. Not API. */
@NullMarked
package dev.fieldwise.kinds.internal.volume;

import org.jspecify.annotations.NullMarked;
