package dev.fieldwise.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.Disagreements;
import dev.fieldwise.yaml.internal.KubectlScanner;
import dev.fieldwise.yaml.internal.Scalars;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;

/** Builds values from YAML events, with aliases and merge keys expanded as kubectl expands them. */
final class YamlDocuments {
    private final String source;
    private final Parser events;
    private final RecentScalars scalars;
    private final Consumer<ReaderWarning> warnings;
    private final Map<String, Located> anchors = new HashMap<>();
    private int aliasedValues;
    private long aliasedCharacters;

    private YamlDocuments(String source, Parser events, RecentScalars scalars, Consumer<ReaderWarning> warnings) {
        this.source = source;
        this.events = events;
        this.scalars = scalars;
        this.warnings = warnings;
    }

    static List<Located> read(
            String source,
            String text,
            RecentScalars scalars,
            Consumer<ReaderWarning> warnings,
            Consumer<ReaderWarning> disagreements) {
        // kubectl reads whole lines, so a block scalar at the very end still gets its line break.
        String lines = text.endsWith("\n") ? text : text + "\n";
        try {
            if (ReaderLimits.needsCounting(text) && mostValuesIn(text) > ReaderLimits.VALUES) {
                count(source, lines);
            }
            return SimpleYaml.read(source, lines, scalars)
                    .orElseGet(() -> parse(source, lines, scalars, warnings, disagreements));
        } catch (YAMLException e) {
            throw SyntaxErrors.explain(source, text, e);
        }
    }

    /** Reads any YAML that ends in a line break. */
    static List<Located> parse(
            String source,
            String text,
            RecentScalars scalars,
            Consumer<ReaderWarning> warnings,
            Consumer<ReaderWarning> disagreements) {
        Disagreements found = new Disagreements(text);
        List<Located> documents =
                new YamlDocuments(source, KubectlScanner.parse(text, found), scalars, warnings).documents();
        found.forEach((offset, problem) ->
                disagreements.accept(new ReaderWarning(SyntaxErrors.position(source, text, offset), false, problem)));
        return documents;
    }

    /** Every value but the first needs a sign of its own, and counting those is far quicker than parsing. */
    private static int mostValuesIn(String text) {
        int values = 1;
        for (int index = 0; index < text.length(); index++) {
            values += switch (text.charAt(index)) {
                case ':', '-', '?', ',', '[', '{' -> 1;
                case '.' -> text.startsWith("...", index) ? 1 : 0;
                default -> 0;
            };
        }
        return values;
    }

    private static void count(String source, String text) {
        Parser events = KubectlScanner.parse(text);
        BitSet mapLevels = new BitSet();
        BitSet levelsAfterAKey = new BitSet();
        int depth = 0;
        int values = 0;
        while (!events.checkEvent(Event.ID.StreamEnd)) {
            Event event = events.getEvent();
            if (event instanceof NodeEvent) {
                ReaderLimits.checkDepth(depth, SyntaxErrors.position(source, event.getStartMark()));
                levelsAfterAKey.set(depth, mapLevels.get(depth) && !levelsAfterAKey.get(depth));
                values += levelsAfterAKey.get(depth) ? 0 : 1;
                ReaderLimits.checkCount(values, source);
            }
            if (event instanceof CollectionStartEvent) {
                mapLevels.set(++depth, event.is(Event.ID.MappingStart));
            } else if (event.is(Event.ID.MappingEnd) || event.is(Event.ID.SequenceEnd)) {
                depth--;
            }
        }
    }

    private List<Located> documents() {
        List<Located> documents = new ArrayList<>();
        while (!events.checkEvent(Event.ID.StreamEnd)) {
            if (events.getEvent().is(Event.ID.DocumentStart)) {
                anchors.clear();
                documents.add(node(0));
            }
        }
        return documents;
    }

    private Located node(int depth) {
        NodeEvent event = (NodeEvent) events.getEvent();
        Position position = position(event);
        ReaderLimits.checkDepth(depth, position);
        if (event instanceof AliasEvent) {
            Located target = anchors.get(event.getAnchor());
            if (target == null) {
                throw new ManifestException(
                        position, "this alias has no finished anchor before it; quote a string that starts with *");
            }
            return copy(target, depth, position).named(target.name(), position);
        }
        anchors.remove(event.getAnchor());
        Located node;
        if (event instanceof ScalarEvent scalar) {
            node = Located.scalar(asValue(resolve(scalar), position), position);
        } else {
            node = event.is(Event.ID.MappingStart)
                    ? Located.map(members(depth), position)
                    : Located.list(items(depth), position);
            events.getEvent();
        }
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), node);
        }
        return node;
    }

    private List<Located> items(int depth) {
        List<Located> items = new ArrayList<>();
        while (!events.checkEvent(Event.ID.SequenceEnd)) {
            items.add(node(depth + 1));
        }
        return items;
    }

    private Collection<Located> members(int depth) {
        Map<String, Located> members = new LinkedHashMap<>();
        Map<String, Position> written = new HashMap<>();
        while (!events.checkEvent(Event.ID.MappingEnd)) {
            Position position = position(events.peekEvent());
            if (events.peekEvent() instanceof ScalarEvent key && isMergeKey(key)) {
                events.getEvent();
                // In kubectl a merge also overrides the keys written before it.
                members.putAll(merged(node(depth)));
                continue;
            }
            String name = key(depth, position);
            members.put(name, node(depth + 1).named(name, position));
            Position earlier = written.put(name, position);
            if (earlier != null) {
                warnings.accept(Located.repeated(position, earlier.line()));
            }
        }
        return members.values();
    }

    private String key(int depth, Position position) {
        JsonNode key;
        if (events.peekEvent() instanceof ScalarEvent scalar) {
            key = scalar.isPlain() && scalar.getTag() == null ? scalars.plainKey(scalar.getValue()) : resolve(scalar);
            if (scalar.getAnchor() == null) {
                events.getEvent();
            } else {
                node(depth + 1);
            }
        } else {
            key = node(depth + 1).value();
        }
        if (key.isContainerNode()) {
            throw new ManifestException(position, key.isObject() ? SyntaxErrors.TEMPLATE : "a key cannot be a list");
        }
        if (key.isNull()) {
            throw new ManifestException(position, "a key cannot be null or empty; put it in quotes");
        }
        return Scalars.asKey(key);
    }

    private static boolean isMergeKey(ScalarEvent key) {
        return key.getValue().equals("<<")
                && (key.getTag() == null ? key.isPlain() : key.getTag().matches("!|.*:merge"));
    }

    /** The members that a merge key brings. Of several maps, the first to have a key gives it. */
    private Map<String, Located> merged(Located value) {
        Map<String, Located> members = new LinkedHashMap<>();
        for (Located map : value.value().isArray() ? value.items() : List.of(value)) {
            if (!map.value().isObject()) {
                throw new ManifestException(map.position(source), "<< takes a map or a list of maps");
            }
            map.members().forEach(member -> members.putIfAbsent(member.name(), member));
        }
        return members;
    }

    private JsonNode resolve(ScalarEvent scalar) {
        if (scalar.getTag() == null) {
            return scalar.isPlain() ? scalars.plain(scalar.getValue()) : scalars.string(scalar.getValue());
        }
        try {
            return Scalars.resolve(scalar.getValue(), scalar.getTag());
        } catch (IllegalArgumentException e) {
            throw new ManifestException(position(scalar), "the value is not of the type that its tag names");
        }
    }

    private static JsonNode asValue(JsonNode scalar, Position position) {
        if (!Double.isFinite(scalar.doubleValue())) {
            throw new ManifestException(position, "JSON has no infinite or undefined numbers; put this one in quotes");
        }
        return Scalars.throughJson(scalar);
    }

    /** An alias gets nodes of its own, so that changing one place of the result changes no other. */
    private Located copy(Located node, int depth, Position alias) {
        ReaderLimits.checkDepth(depth, alias);
        aliasedCharacters += node.value().isTextual() ? node.value().textValue().length() : 0;
        List<Located> members = node.members();
        members.forEach(member -> aliasedCharacters += member.name().length());
        ReaderLimits.checkAliased(++aliasedValues, aliasedCharacters, alias);
        if (!node.value().isContainerNode()) {
            return node;
        }
        boolean isMap = node.value().isObject();
        List<Located> parts = (isMap ? members : node.items())
                .stream().map(part -> copy(part, depth + 1, alias)).toList();
        Position position = node.position(source);
        return (isMap ? Located.map(parts, position) : Located.list(parts, position)).named(node.name(), position);
    }

    private Position position(Event event) {
        return SyntaxErrors.position(source, event.getStartMark());
    }
}
