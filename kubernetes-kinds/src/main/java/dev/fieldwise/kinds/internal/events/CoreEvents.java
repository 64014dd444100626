package dev.fieldwise.kinds.internal.events;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;
import java.util.Locale;

/** What Kubernetes does to an Event of the core group. */
public final class CoreEvents implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT, Trait.NEVER_COLLECTED, Trait.BARE_FINALIZERS)
                .selectableBy(
                        "involvedObject.apiVersion",
                        "involvedObject.fieldPath",
                        "involvedObject.kind",
                        "involvedObject.name",
                        "involvedObject.namespace",
                        "involvedObject.resourceVersion",
                        "involvedObject.uid",
                        "reason",
                        "reportingComponent",
                        "type")
                .selectableAs("source", "source.component", "reportingComponent")
                .nameFormat(Names.PATH_SEGMENT)
                .columns(CoreEvents::columns);
    }

    @Override
    public void validate(Field event) {
        validateReport(event, event.get("involvedObject"), event.get("reportingComponent"), event.get("message"));
    }

    /** The rules of both groups, which name some fields differently. An Event with no {@code eventTime} is of the older style, and need not say who reports it. */
    static void validateReport(Field event, Field regarding, Field controller, Field note) {
        validateNamespace(event, regarding.get("namespace").orZero());
        if (event.get("eventTime").isSet()) {
            controller.required().matches(Names.QUALIFIED_NAME);
            for (String name : List.of("reportingInstance", "action", "reason")) {
                event.get(name).required().as(Reason.INVALID).maxLength(128);
            }
            note.as(Reason.INVALID).maxLength(1024);
        }
    }

    private static void validateNamespace(Field event, Field regarded) {
        Field own = event.at("metadata.namespace");
        if (own.isEmpty()) {
            return;
        }
        if (event.get("eventTime").isSet()) {
            regarded.must(
                    !regarded.isEmpty() || own.is("default", "kube-system"),
                    "must be set, unless the Event is in default or kube-system");
        } else {
            regarded.must(
                    regarded.is(own.text()) || (regarded.isEmpty() && own.is("default")),
                    "must be the namespace of the Event");
        }
    }

    static List<Column> columns() {
        return List.of(
                Column.of("Last Seen", CoreEvents::lastSeen),
                Column.text("Type", "type"),
                Column.text("Reason", "reason"),
                Column.of("Object", CoreEvents::object),
                Column.text("Subobject", "involvedObject.fieldPath").wide(),
                Column.of("Source", CoreEvents::source).wide(),
                Column.of("Message", event -> event.text("message").strip()),
                Column.of("First Seen", CoreEvents::firstSeen).wide(),
                Column.of("Count", CoreEvents::count).wide(),
                Column.NAME.wide());
    }

    private static String firstSeen(Row event) {
        return event.since(event.has("firstTimestamp") ? "firstTimestamp" : "eventTime");
    }

    private static String lastSeen(Row event) {
        if (event.has("series")) {
            return event.since("series.lastObservedTime");
        }
        return event.has("lastTimestamp") ? event.since("lastTimestamp") : firstSeen(event);
    }

    private static long count(Row event) {
        if (event.has("series")) {
            return event.number("series.count");
        }
        return event.has("count") ? event.number("count") : 1;
    }

    private static String object(Row event) {
        String name = event.text("involvedObject.name");
        return event.text("involvedObject.kind").toLowerCase(Locale.ROOT) + (name.isEmpty() ? "" : "/" + name);
    }

    private static String source(Row event) {
        String instance = event.text("source.host", event.text("reportingInstance"));
        return event.text("source.component", event.text("reportingComponent"))
                + (instance.isEmpty() ? "" : ", " + instance);
    }
}
