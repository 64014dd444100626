package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.merge.internal.Timestamps;

/** What Kubernetes does to a PersistentVolume. */
public final class PersistentVolumes implements Strategy {
    @Override
    public void prepare(Revision revision, Field object) {
        if (revision.isCreation()) {
            Members.include(revision.metadata(), "finalizers", "kubernetes.io/pv-protection");
            revision.object()
                    .withObjectProperty("status")
                    .put("lastPhaseTransitionTime", Timestamps.print(revision.now()));
        }
    }
}
