package dev.fieldwise.cli.internal.apply;

import dev.fieldwise.cli.internal.common.Manifest;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.Conflict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of applying one manifest.
 *
 * @param written the result, which after a conflict is that of forcing it; null if there is none
 */
public record Attempt(
        Target target,
        Manifest config,
        Optional<Manifest> live,
        Optional<Manifest> lastApplied,
        WriteResult.@Nullable Written written,
        List<Conflict> conflicts,
        @Nullable RefusedException refusal) {
    boolean failed() {
        return refusal != null || !conflicts.isEmpty();
    }
}
