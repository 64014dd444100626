package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.merge.Element.Bare;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Among lines that look alike, a clean merge of the lines can put an edit on another item, key or document. This finds out. */
final class StrayEdits {
    private StrayEdits() {}

    /** Whether the merged value lacks an edit where its side made it, or has one on what may be another item. */
    static boolean inValue(Sides<JsonNode> versions, JsonNode merged, Structure structure) {
        if (!versions.clash()) {
            return !merged.equals(versions.changed());
        }
        if (versions.stream().allMatch(JsonNode::isObject)) {
            Set<String> names = new HashSet<>();
            versions.stream().forEach(map -> map.properties().forEach(member -> names.add(member.getKey())));
            return names.stream()
                    .anyMatch(name ->
                            inMember(versions.map(map -> map.path(name)), merged.path(name), structure.member(name)));
        }
        if (!versions.stream().allMatch(JsonNode::isArray)) {
            return false;
        }
        Sides<List<Bare>> lists = versions.map(StrayEdits::items);
        if (lists.stream().flatMap(List::stream).noneMatch(item -> item.value().isContainerNode())) {
            return inScalars(lists.map(StrayEdits::contents), contents(items(merged)));
        }
        return inElements(
                Pairing.ofItems(lists, structure),
                items(merged),
                item -> structure.identity(item.value()),
                (row, item) -> inValue(row.map(Bare::value), item.value(), structure.item(item.value())));
    }

    /** A value that neither side has is a string of several lines that both edited, and leaves nothing to go by. */
    private static boolean inScalars(Sides<Set<Object>> lists, Set<Object> merged) {
        Set<Object> written = lists.stream().flatMap(Set::stream).collect(Collectors.toSet());
        return written.containsAll(merged)
                && written.stream()
                        .anyMatch(value -> merged.contains(value)
                                != lists.map(list -> list.contains(value)).changed());
    }

    /** A new key may be an old one that was renamed or moved, and then rightly holds the other side's edits. */
    private static boolean inMember(Sides<JsonNode> versions, JsonNode merged, Structure structure) {
        return versions.base().isMissingNode() ? merged.isMissingNode() : inValue(versions, merged, structure);
    }

    /**
     * The same for items or documents.
     *
     * @param strays tests the versions of one element against a merged one
     */
    static <T extends Element> boolean inElements(
            Pairing<T> pairing,
            List<T> merged,
            Function<T, Optional<String>> identity,
            BiPredicate<Sides<T>, T> strays) {
        Set<Object> written = contents(pairing.elements().stream()
                .flatMap(side -> side.values().stream())
                .toList());
        Set<Object> present = contents(merged);
        Set<String> ids = new LinkedHashSet<>();
        pairing.elements().stream().forEach(side -> ids.addAll(side.keySet()));
        List<Sides<T>> sought = new ArrayList<>();
        Set<Object> found = new HashSet<>();
        for (String id : ids) {
            Sides<Optional<T>> row = pairing.elements().map(side -> Optional.ofNullable(side.get(id)));
            Sides<Optional<Object>> contents = row.map(version -> version.map(Element::content));
            boolean isDeleted = row.base().isPresent() && !pairing.isEverywhere(id);
            // What one side deleted may come back with the other's edit, since to git a move is a new item.
            Optional<Object> expected =
                    isDeleted && contents.clash() ? contents.ours().or(contents::theirs) : contents.changed();
            if ((isDeleted || !contents.clash())
                    && expected.map(present::contains).orElse(true)) {
                expected.ifPresent(found::add);
                continue;
            }
            if (isDeleted
                    || (contents.clash() && Side.editors().stream().anyMatch(side -> pairing.isDoubtful(side, id)))) {
                return true;
            }
            sought.add(row.map(version -> version.or(row::ours).or(row::theirs).orElseThrow()));
        }
        Map<Optional<String>, List<T>> rest = merged.stream()
                .filter(element -> !found.contains(element.content()))
                .collect(Collectors.groupingBy(identity, HashMap::new, Collectors.toCollection(ArrayList::new)));
        for (Sides<T> row : sought) {
            Sides<Optional<String>> identities = row.map(identity);
            List<List<T>> groups = identities.clash()
                    ? List.copyOf(rest.values())
                    : List.of(rest.getOrDefault(identities.changed(), List.of()));
            if (groups.stream().noneMatch(group -> takesOne(group, row, strays))) {
                return true;
            }
        }
        return !written.containsAll(
                contents(rest.values().stream().flatMap(List::stream).toList()));
    }

    private static <T> boolean takesOne(List<T> candidates, Sides<T> row, BiPredicate<Sides<T>, T> strays) {
        for (int index = 0; index < candidates.size(); index++) {
            if (!strays.test(row, candidates.get(index))) {
                candidates.remove(index);
                return true;
            }
        }
        return false;
    }

    private static Set<Object> contents(List<? extends Element> elements) {
        return elements.stream().map(Element::content).collect(Collectors.toSet());
    }

    private static List<Bare> items(JsonNode list) {
        List<Bare> items = new ArrayList<>();
        list.forEach(value -> items.add(new Bare(value)));
        return items;
    }
}
