package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a ServiceAccount. */
public final class ServiceAccounts implements Strategy {
    @Override
    public void prepare(Revision revision, Field object) {
        Members.maps(revision.object().path("secrets")).forEach(secret -> secret.retain("name"));
    }
}
