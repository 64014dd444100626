package dev.fieldwise.kinds.internal.networking;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.formats.IpAddress;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Locale;

/** What Kubernetes does to an IPAddress. */
public final class IpAddresses implements Strategy {
    @Override
    public Traits traits() {
        return Traits.USUAL.nameFormat(IpAddress.CANONICAL).columns(IpAddresses::columns);
    }

    @Override
    public void validate(Field address) {
        address.at("spec.parentRef").required().ifSet(parent -> {
            parent.get("group").matches(Names.DNS_SUBDOMAIN);
            parent.get("resource").required().matches(Names.PATH_SEGMENT);
            parent.get("namespace").matches(Names.PATH_SEGMENT);
            parent.get("name").required().matches(Names.PATH_SEGMENT);
        });
    }

    @Override
    public void validateUpdate(Field address) {
        address.at("spec.parentRef").immutable();
    }

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.of("ParentRef", row -> reference(row.get("spec.parentRef"))));
    }

    private static String reference(Row parent) {
        String resource = Cells.present(".", parent.text("resource"), parent.text("group"));
        return Cells.present("/", resource.toLowerCase(Locale.ROOT), parent.text("namespace"), parent.text("name"));
    }
}
