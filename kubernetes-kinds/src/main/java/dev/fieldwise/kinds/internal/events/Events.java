package dev.fieldwise.kinds.internal.events;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to an Event of {@code events.k8s.io}, which is held to more than one of the core group. */
public final class Events implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT, Trait.NEVER_COLLECTED)
                .selectableBy(
                        "regarding.apiVersion",
                        "regarding.fieldPath",
                        "regarding.kind",
                        "regarding.name",
                        "regarding.namespace",
                        "regarding.resourceVersion",
                        "regarding.uid",
                        "reason",
                        "reportingController",
                        "type")
                .columns(Events::columns);
    }

    @Override
    public void validate(Field event) {
        CoreEvents.validateReport(
                event, field(event, "regarding"), event.get("reportingController"), field(event, "note"));
        Field series = event.get("series");
        if (series.isSet() && (event.isCreation() || series.changed())) {
            series.get("count").orZero().atLeast(2);
            series.get("lastObservedTime").required();
        }
        if (event.isCreation()) {
            event.get("eventTime").required();
            event.get("type").orZero().as(Reason.INVALID).oneOf("Normal", "Warning");
            for (String name : List.of("deprecatedCount", "deprecatedFirstTimestamp", "deprecatedLastTimestamp")) {
                field(event, name).as(Reason.INVALID).forbidden("in a new Event");
            }
            Field source = field(event, "deprecatedSource");
            source.must(source.members().isEmpty(), "may not be set in a new Event");
        }
    }

    @Override
    public void validateUpdate(Field event) {
        for (Field changed : event.changedExcept("metadata", "series")) {
            if (!changed.isNewer()) {
                field(event, changed.name()).immutable();
            }
        }
    }

    /** The server's causes call all fields but one as the core group does. */
    private static Field field(Field event, String name) {
        return event.get(name).causeAt(name.equals("reportingController") ? name : EventViews.coreName(name));
    }

    private static List<Column> columns() {
        return CoreEvents.columns().stream()
                .map(column ->
                        column.showing(row -> column.cellOf(new Row(EventViews.inCoreGroup(row.json()), row.now()))))
                .toList();
    }
}
