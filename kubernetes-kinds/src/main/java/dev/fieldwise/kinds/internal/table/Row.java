package dev.fieldwise.kinds.internal.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.merge.internal.JsonNodes;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** An object, or a part of one, as columns read it. A path has dots between its names, and what is unset reads as its zero. */
public record Row(JsonNode json, Instant now) {
    public Row get(String path) {
        return new Row(json.at("/" + path.replace('.', '/')), now);
    }

    public boolean has(String path) {
        return get(path).isSet();
    }

    public boolean isSet() {
        return !json.isMissingNode() && !json.isNull();
    }

    public String text() {
        return json.asText("");
    }

    public String text(String path) {
        return get(path).text();
    }

    public String text(String path, String ifEmpty) {
        return text(path).isEmpty() ? ifEmpty : text(path);
    }

    public long number(String path) {
        return get(path).json.longValue();
    }

    public boolean flag(String path) {
        return get(path).json.booleanValue();
    }

    public int size(String path) {
        return get(path).json.size();
    }

    public List<Row> items(String path) {
        return JsonNodes.values(get(path).json).map(item -> new Row(item, now)).toList();
    }

    public List<String> texts(String path) {
        return each(path, Row::text);
    }

    public List<String> each(String path, Function<Row, String> text) {
        return items(path).stream().map(text).toList();
    }

    /** The first item of a list that has this text in a member. Without one, a row that is not set. */
    public Row find(String path, String member, String text) {
        return items(path).stream()
                .filter(item -> item.text(member).equals(text))
                .findFirst()
                .orElse(new Row(MissingNode.getInstance(), now));
    }

    /** The entries of a map, by key. */
    public Map<String, String> map(String path) {
        Map<String, String> map = new TreeMap<>();
        JsonNodes.forEachEntry(get(path).json, (key, value) -> map.put(key, value.asText()));
        return map;
    }

    public Row condition(String type) {
        return find("status.conditions", "type", type);
    }

    public boolean holds(String conditionType) {
        return condition(conditionType).text("status").equals("True");
    }

    public boolean isTerminating() {
        return has("metadata.deletionTimestamp");
    }

    public Optional<Instant> time(String path) {
        return Ages.timeOf(text(path));
    }

    /** How long ago the time at a path was. */
    public String since(String path) {
        return time(path).map(time -> Ages.between(time, now)).orElse(Column.UNKNOWN);
    }
}
