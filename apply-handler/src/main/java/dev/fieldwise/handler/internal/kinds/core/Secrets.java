package dev.fieldwise.handler.internal.kinds.core;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a Secret. */
public final class Secrets implements Strategy {
    @Override
    public Traits traits() {
        return Traits.USUAL.selectableBy("type");
    }

    @Override
    public void fillDefaults(Draft draft) {
        ObjectNode secret = draft.record();
        secret.path("stringData").forEachEntry((key, text) -> Members.putSecretText(secret, key, text));
        secret.remove("stringData");
    }
}
