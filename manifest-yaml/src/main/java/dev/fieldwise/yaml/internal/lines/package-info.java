/** The diff and the three-way merge of lines, with git's results. Nothing here knows YAML. */
@NullMarked
package dev.fieldwise.yaml.internal.lines;

import org.jspecify.annotations.NullMarked;
