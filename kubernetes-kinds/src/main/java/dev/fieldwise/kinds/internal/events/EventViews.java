package dev.fieldwise.kinds.internal.events;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One Event as the core group and as {@code events.k8s.io} show it. Nothing is lost either way. */
public final class EventViews {
    private static final Map<String, String> CORE_NAMES = Map.of(
            "regarding", "involvedObject",
            "note", "message",
            "reportingController", "reportingComponent",
            "deprecatedCount", "count",
            "deprecatedSource", "source",
            "deprecatedFirstTimestamp", "firstTimestamp",
            "deprecatedLastTimestamp", "lastTimestamp");
    private static final Map<String, String> EVENTS_NAMES = CORE_NAMES.entrySet().stream()
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getValue, Map.Entry::getKey));

    /** Only the core group prints these when they are empty. */
    private static final List<String> REPORTER = List.of("reportingComponent", "reportingInstance");

    private EventViews() {}

    public static ObjectNode inCoreGroup(JsonNode event) {
        ObjectNode view = renamed(event, CORE_NAMES).put("apiVersion", "v1");
        REPORTER.forEach(name -> view.putIfAbsent(name, TextNode.valueOf("")));
        return view;
    }

    public static ObjectNode inEventsGroup(JsonNode event) {
        ObjectNode core = JsonValues.shallowCopy(event);
        REPORTER.stream().filter(name -> event.path(name).asText().isEmpty()).forEach(core::remove);
        return renamed(core, EVENTS_NAMES).put("apiVersion", "events.k8s.io/v1");
    }

    static String coreName(String name) {
        return CORE_NAMES.getOrDefault(name, name);
    }

    private static ObjectNode renamed(JsonNode event, Map<String, String> names) {
        ObjectNode view = JsonValues.mapFor(event.size());
        JsonNodes.forEachEntry(event, (name, value) -> view.set(names.getOrDefault(name, name), value));
        return view;
    }
}
