package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import java.util.List;
import java.util.Locale;

/** What {@code kubectl get} shows of an Event, which it reads as the core group names the fields. */
public final class EventColumns {
    private EventColumns() {}

    public static List<Column> all() {
        return List.of(
                Column.of("Last Seen", EventColumns::lastSeen),
                Column.text("Type", "type"),
                Column.text("Reason", "reason"),
                Column.of("Object", EventColumns::object),
                Column.text("Subobject", "involvedObject.fieldPath").wide(),
                Column.of("Source", EventColumns::source).wide(),
                Column.of("Message", event -> event.text("message").strip()),
                Column.of("First Seen", EventColumns::firstSeen).wide(),
                Column.of("Count", EventColumns::count).wide(),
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
