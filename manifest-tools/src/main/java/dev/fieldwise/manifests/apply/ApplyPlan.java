package dev.fieldwise.manifests.apply;

import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.schema.Schemas;
import java.util.List;

/**
 * What would come of applying some manifests, one after another.
 *
 * @param objects every failure, the last success of each object, and then what is pruned
 * @param findings those about no one object, such as a file that was skipped or where pruning may have missed some
 * @param schemas those that the apply went by
 */
public record ApplyPlan(List<PlannedObject> objects, List<Finding> findings, Schemas schemas) {
    /** Copies the lists. */
    public ApplyPlan {
        objects = List.copyOf(objects);
        findings = List.copyOf(findings);
    }

    /**
     * Plans an apply. A manifest without a live object is created.
     *
     * @param live the objects as they are now, with their managedFields, or a snapshot
     * @throws dev.fieldwise.manifests.BadInputException if a file does not parse, or a live object is there twice or does not say what it is
     */
    public static ApplyPlan of(Manifests configs, Manifests live, ClusterSettings cluster, PlanOptions options) {
        return new Planner(configs, live, cluster, options).plan();
    }
}
