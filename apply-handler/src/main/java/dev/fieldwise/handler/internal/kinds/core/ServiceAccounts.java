package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import dev.fieldwise.handler.internal.table.Column;
import java.util.List;

/** What Kubernetes does to a ServiceAccount. */
public final class ServiceAccounts implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE).columns(ServiceAccounts::columns);
    }

    @Override
    public void prepare(Revision revision, Field object) {
        Members.maps(revision.object().path("secrets")).forEach(secret -> secret.retain("name"));
    }

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.size("Secrets", "secrets").typed("string"), Column.AGE);
    }
}
