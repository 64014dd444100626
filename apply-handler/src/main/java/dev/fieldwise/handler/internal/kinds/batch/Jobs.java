package dev.fieldwise.handler.internal.kinds.batch;

import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.kinds.pod.PodDefaults;
import dev.fieldwise.handler.internal.kinds.pod.PodFeatures;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import java.util.List;

/** What Kubernetes does to a Job. */
public final class Jobs implements Strategy {
    /** Stands in for the uid of a Job that no server has created yet. */
    private static final String UNKNOWN_UID = "00000000-0000-0000-0000-000000000000";

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS);
    }

    @Override
    public void fillDefaults(Draft job) {
        PodDefaults.fill(job, "spec.template.spec");
        Draft spec = job.part("spec");
        if (!spec.has("parallelism")) {
            spec.fill("completions");
        }
        if (spec.has("backoffLimitPerIndex")) {
            spec.fill("backoffLimit", IntNode.valueOf(Integer.MAX_VALUE));
        }
        if (spec.has("podFailurePolicy")) {
            spec.fill("podReplacementPolicy", "Failed");
        }
        spec.fill("backoffLimit");
        spec.fill("podReplacementPolicy");
        // Not a copy: on the server too, a Job without labels shares its template's, and so gets those generated below.
        if (spec.record().at("/template/metadata/labels") instanceof ObjectNode labels) {
            Members.metadata(job.record()).putIfAbsent("labels", labels);
        }
    }

    @Override
    public void dropDisabledFields(DisabledFields job) {
        PodFeatures.dropDisabled(job.at("spec.template.spec"));
    }

    /** Generates the labels that tie its pods to it. */
    @Override
    public void prepare(Revision revision, Field object) {
        ObjectNode spec = revision.object().withObjectProperty("spec");
        if (!revision.isCreation() || spec.path("manualSelector").booleanValue()) {
            return;
        }
        String uid = revision.metadata().path("uid").asText(UNKNOWN_UID);
        ObjectNode labels = spec.withObject("/template/metadata/labels");
        for (String prefix : List.of("", "batch.kubernetes.io/")) {
            Members.putDefault(labels, prefix + "job-name", Members.text(revision.metadata(), "name"));
            Members.putDefault(labels, prefix + "controller-uid", uid);
        }
        Members.putDefault(spec.withObject("/selector/matchLabels"), "batch.kubernetes.io/controller-uid", uid);
    }
}
