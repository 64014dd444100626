/** Reads manifests with {@link dev.fieldwise.yaml.ManifestReader}, and writes them with {@link dev.fieldwise.yaml.ManifestWriter}. */
@NullMarked
package dev.fieldwise.yaml;

import org.jspecify.annotations.NullMarked;
