package dev.fieldwise.handler.internal.kinds.core;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.model.FeatureGate;
import dev.fieldwise.handler.internal.rules.DisabledFields;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.merge.internal.JsonValues;

/** What Kubernetes does to a PersistentVolumeClaim. */
public final class PersistentVolumeClaims implements Strategy {
    @Override
    public void dropDisabledFields(DisabledFields claim) {
        DisabledFields spec = claim.at("spec");
        if (spec.goes(
                FeatureGate.CROSS_NAMESPACE_VOLUME_DATA_SOURCE,
                "a dataSourceRef with a namespace",
                each -> !each.at("/dataSourceRef/namespace").asText().isEmpty())) {
            ((ObjectNode) spec.record()).remove("dataSourceRef");
        }
    }

    @Override
    public void prepare(Revision revision, Field object) {
        if (revision.isCreation()) {
            Members.include(revision.metadata(), "finalizers", "kubernetes.io/pvc-protection");
        }
        mirrorDataSource(revision.object().withObjectProperty("spec"));
    }

    /** The older {@code dataSource} can by itself name only a claim or a snapshot. Each of the two fields fills the other. */
    private static void mirrorDataSource(ObjectNode claim) {
        String source = Members.text(claim.path("dataSource"), "apiGroup") + "/"
                + Members.text(claim.path("dataSource"), "kind");
        if (!claim.has("dataSourceRef")
                && !source.equals("/PersistentVolumeClaim")
                && !source.equals("snapshot.storage.k8s.io/VolumeSnapshot")) {
            claim.remove("dataSource");
        }
        Members.putDefault(claim, "dataSourceRef", claim.path("dataSource"));
        if (claim.has("dataSourceRef")) {
            Members.putDefault(
                    claim,
                    "dataSource",
                    JsonValues.shallowCopy(claim.path("dataSourceRef")).<ObjectNode>without("namespace"));
        }
    }
}
