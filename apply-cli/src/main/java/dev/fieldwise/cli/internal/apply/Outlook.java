package dev.fieldwise.cli.internal.apply;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.objects.Manifest;
import java.util.List;
import java.util.Map;

/**
 * What would come of applying all the manifests.
 *
 * @param unknown the objects that were not applied, each with the reason why nothing can be said of it
 * @param caveats for an object that was applied, what is in doubt
 * @param pruned the live objects that the manifests lack, if that was asked
 * @param notes what is in doubt about no one object, such as where pruning may have missed some
 */
public record Outlook(
        ApplyRun run,
        Map<Target, String> unknown,
        Map<Target, String> caveats,
        List<Manifest> pruned,
        List<Finding> notes) {}
