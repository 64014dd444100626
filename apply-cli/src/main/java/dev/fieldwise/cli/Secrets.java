package dev.fieldwise.cli;

import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import java.util.List;

/** Where a Secret's values can be. */
final class Secrets {
    private static final List<FieldPath> HOLDERS = List.of(
            FieldPath.of("data"),
            FieldPath.of("stringData"),
            FieldPath.of("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration"));

    private Secrets() {}

    /** Whether printing the value at this path could give one away. */
    static boolean mayShowAt(FieldPath path, Target target) {
        return target.kind().equals("Secret")
                && HOLDERS.stream().anyMatch(holder -> path.startsWith(holder) || holder.startsWith(path));
    }
}
