package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.model.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The outcome of a write that is not refused. */
public sealed interface WriteResult {
    /**
     * The write went through.
     *
     * @param object the whole object as a read would now return it, less what only storage can assign
     * @param response what the server sends back: that object, or its Scale after a write through {@code scale}
     * @param changed whether it differs from the live one, managedFields included
     * @param dryRun whether the request asked for nothing to be stored
     * @param diagnostics what the writer should know, and what was not checked
     * @param intent what a three-way apply made of its config, and otherwise null
     */
    record Written(
            ObjectNode object,
            ObjectNode response,
            boolean changed,
            boolean dryRun,
            List<Diagnostic> diagnostics,
            @Nullable Intent intent)
            implements WriteResult {
        /** Copies the list. */
        public Written {
            diagnostics = List.copyOf(diagnostics);
        }

        /** The diagnostics as text, for a client. */
        public List<String> warnings() {
            return diagnostics.stream().map(Diagnostic::toString).toList();
        }

        /** Whether the caller should store the object. */
        public boolean needsStoring() {
            return changed && !dryRun;
        }

        /** Shows no content, so that a Secret's stays out of logs. */
        @Override
        public String toString() {
            return "Written[" + Target.of(object) + ", changed=" + changed + "]";
        }
    }

    /** An apply would change fields that others own. The API server answers 409. */
    record Conflicted(List<Conflict> conflicts) implements WriteResult {
        /** Copies the list. */
        public Conflicted {
            conflicts = List.copyOf(conflicts);
        }

        /** The message of the 409. */
        public String wireMessage() {
            return new ApplyResult.Conflicted(conflicts).wireMessage();
        }
    }
}
