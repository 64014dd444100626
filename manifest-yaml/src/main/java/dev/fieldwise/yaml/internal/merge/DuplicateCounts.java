package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Counts what a text has more than once and must not: keys, the identities of items, and those of documents. */
final class DuplicateCounts {
    /** As {@code --port=80} or {@code MODE=fast}. */
    private static final Pattern SETTING = Pattern.compile("-{0,2}[\\w.][\\w.-]*+(?==)");

    private static final Pattern ANCHOR = Pattern.compile("&(?<=[\\s\\[{,]&)[\\w.-]++(?=\\s)");

    private final Map<String, Integer> certain = new TreeMap<>();
    /** What may be meant, such as an item whose identity is only a guess. */
    private final Map<String, Integer> guessed = new TreeMap<>();

    /** Of the items in one document. */
    static DuplicateCounts in(JsonNode document, Structure structure) {
        DuplicateCounts repeats = new DuplicateCounts();
        repeats.walk(document, structure, "");
        return repeats;
    }

    /** Of the documents with these identities. */
    static DuplicateCounts among(Stream<String> identities) {
        DuplicateCounts repeats = new DuplicateCounts();
        Set<String> seen = new HashSet<>();
        identities.filter(identity -> !seen.add(identity)).forEach(identity -> repeats.add(identity, true));
        return repeats;
    }

    void addKeys(List<String> keys) {
        keys.forEach(key -> add("key " + key, true));
    }

    /** An alias means the nearest anchor above it, so a second of one name can take over the aliases of the first. */
    void addAnchors(String text) {
        Set<String> seen = new HashSet<>();
        Matcher anchor = ANCHOR.matcher(text).useTransparentBounds(true);
        for (int at = text.indexOf('&'); at >= 0; at = text.indexOf('&', at + 1)) {
            if (anchor.region(at, text.length()).lookingAt() && !seen.add(anchor.group())) {
                add("anchor " + anchor.group(), false);
            }
        }
    }

    void addAll(DuplicateCounts other) {
        other.certain.forEach((what, count) -> certain.merge(what, count, Integer::sum));
        other.guessed.forEach((what, count) -> guessed.merge(what, count, Integer::sum));
    }

    /** Those that surely break a merged text, since its sides do not account for them. */
    List<String> certainlyNew(Sides<DuplicateCounts> sides) {
        return beyond(certain, sides.map(side -> side.certain));
    }

    List<String> possiblyNew(Sides<DuplicateCounts> sides) {
        return beyond(guessed, sides.map(side -> side.guessed));
    }

    private static List<String> beyond(Map<String, Integer> merged, Sides<Map<String, Integer>> sides) {
        return merged.entrySet().stream()
                .filter(repeat -> {
                    Sides<Integer> counts = sides.map(side -> side.getOrDefault(repeat.getKey(), 0));
                    int sum = counts.ours() + counts.theirs() - counts.base();
                    return repeat.getValue() > Math.max(sum, Math.max(counts.ours(), counts.theirs()));
                })
                .map(repeat -> "a repeated " + repeat.getKey())
                .toList();
    }

    /** A repeat is known by the name of its list, and not by a path, which a rename would change. */
    private void walk(JsonNode value, Structure structure, String name) {
        if (value.isArray() && value.size() > 1) {
            countItems(value, structure, name);
        }
        for (Map.Entry<String, JsonNode> member : value.properties()) {
            if (mayRepeat(member.getValue())) {
                walk(member.getValue(), structure.member(member.getKey()), member.getKey());
            }
        }
        for (int index = 0; value.isArray() && index < value.size(); index++) {
            if (mayRepeat(value.get(index))) {
                walk(value.get(index), structure.item(value.get(index)), name);
            }
        }
    }

    /** Most maps hold only scalars, and their structure need not be worked out. */
    private static boolean mayRepeat(JsonNode value) {
        for (JsonNode child : value) {
            if (value.isArray() || child.isContainerNode()) {
                return true;
            }
        }
        return false;
    }

    private void countItems(JsonNode list, Structure structure, String name) {
        Structure.Listing listing = structure.listing();
        Set<String> seen = new HashSet<>();
        for (JsonNode item : list) {
            if (listing != Structure.Listing.UNKEYED) {
                structure
                        .identity(item)
                        .filter(identity -> !seen.add(identity))
                        .ifPresent(identity -> add("item " + name + identity, listing == Structure.Listing.KEYED));
            }
            Matcher setting = item.isTextual() ? SETTING.matcher(item.textValue()) : null;
            if (setting != null && setting.lookingAt() && !seen.add(setting.group())) {
                add(setting.group() + " in " + name, false);
            }
        }
    }

    private void add(String what, boolean isCertain) {
        (isCertain ? certain : guessed).merge(what, 1, Integer::sum);
    }
}
