package dev.fieldwise.kinds.internal.apps;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.Locale;

/** What Kubernetes does to a ControllerRevision. */
public final class ControllerRevisions implements Strategy {

    @Override
    public Traits traits() {
        return Traits.USUAL.columns(ControllerRevisions::columns);
    }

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

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.of("Controller", ControllerRevisions::controller),
                Column.number("Revision", "revision").typed("string"),
                Column.AGE);
    }

    private static String controller(Row revision) {
        Row owner = revision.find("metadata.ownerReferences", "controller", "true");
        String kind = Cells.present(".", owner.text("kind"), Kind.groupOf(owner.text("apiVersion")));
        return owner.isSet() ? kind.toLowerCase(Locale.ROOT) + "/" + owner.text("name") : Column.NONE;
    }
}
