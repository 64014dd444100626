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
        return Traits.of(Trait.RETURNED_BY_DELETE).columns(ServiceAccounts::columns);
    }

    @Override
    public void prepare(PendingWrite revision, Field object) {
        Members.maps(revision.object().path("secrets")).forEach(secret -> secret.retain("name"));
    }

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.size("Secrets", "secrets").typed("string"), Column.AGE);
    }
}
