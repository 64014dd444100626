package dev.fieldwise.handler.internal.kinds.apps;

import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a ControllerRevision. */
public final class ControllerRevisions implements Strategy {

    @Override
    public void validate(Field revision) {
        revision.get("revision").atLeast(0);
        if (revision.isCreation()) {
            Field data = revision.get("data").as(Reason.REQUIRED).mustBeSet();
            data.must(data.json().isObject(), "must be a map");
        }
    }

    @Override
    public void validateUpdate(Field revision) {
        revision.get("data").immutable();
    }
}
