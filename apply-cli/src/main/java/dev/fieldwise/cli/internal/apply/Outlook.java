package dev.fieldwise.cli.internal.apply;

import dev.fieldwise.cli.internal.common.Manifest;
import dev.fieldwise.handler.Target;
import java.util.List;
import java.util.Map;

/**
 * What would come of applying all the manifests.
 *
 * @param unknown the objects that were not applied, each with the reason why nothing can be said of it
 * @param caveats for an object that was applied, what is in doubt
 * @param pruned the live objects that the manifests lack, if that was asked
 * @param pruneGaps where such objects may have been missed
 */
public record Outlook(
        ApplyRun run,
        Map<Target, String> unknown,
        Map<Target, String> caveats,
        List<Manifest> pruned,
        List<String> pruneGaps) {}
