package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a ServiceAccount. */
public final class ServiceAccounts implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE)
                .columns(() ->
                        List.of(Column.NAME, Column.size("Secrets", "secrets").typed("string"), Column.AGE));
    }

    @Override
    public void prepare(PendingWrite write, Field object) {
        Members.maps(write.object().path("secrets")).forEach(secret -> secret.retain("name"));
    }

    @Override
    public void warn(Field account) {
        Field annotation = account.at("metadata.annotations").get("kubernetes.io/enforce-mountable-secrets");
        if (!annotation.old().isSet()) {
            annotation.deprecated("this annotation is deprecated; keep Secrets apart by namespace");
        }
    }
}
