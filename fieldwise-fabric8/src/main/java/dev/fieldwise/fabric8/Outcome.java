package dev.fieldwise.fabric8;

import dev.fieldwise.merge.Conflict;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;

/** What a cluster would answer to an apply that it does not refuse. */
public sealed interface Outcome<T extends HasMetadata> {
    /**
     * The apply would go through.
     *
     * @param object what a read would then return, less what only storage can assign
     * @param changed whether it differs from the live object that was given, managedFields included. To decide whether to
     *     send an apply, ask {@link Fabric8Handler#preview}
     */
    record Applied<T extends HasMetadata>(T object, boolean changed, List<String> warnings) implements Outcome<T> {
        /** Copies the list. */
        public Applied {
            warnings = List.copyOf(warnings);
        }

        /** Shows no content, so that a Secret's stays out of logs. */
        @Override
        public String toString() {
            return "Applied[" + object.getKind() + " " + object.getMetadata().getName() + ", changed=" + changed + "]";
        }
    }

    /** The apply would change fields that others own. */
    record Conflicted<T extends HasMetadata>(List<Conflict> conflicts) implements Outcome<T> {
        /** Copies the list. */
        public Conflicted {
            conflicts = List.copyOf(conflicts);
        }
    }
}
