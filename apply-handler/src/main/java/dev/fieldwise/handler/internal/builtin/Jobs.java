package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import java.util.List;

/** A Job's defaults, and the labels that tie its pods to it. */
final class Jobs {
    /** Stands in for the uid of a Job that no server has created yet. */
    private static final String UNKNOWN_UID = "00000000-0000-0000-0000-000000000000";

    private Jobs() {}

    static void fillDefaults(Draft job) {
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

    static void prepare(Revision revision) {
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
