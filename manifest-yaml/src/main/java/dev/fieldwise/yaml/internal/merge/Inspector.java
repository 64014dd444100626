package dev.fieldwise.yaml.internal.merge;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds what is wrong with merged documents, and was not with those that they were merged from. */
final class Inspector {
    /** The values of a large file do not fit in memory together, so only those of this much text are kept. */
    private static final int MOST_KEPT_BYTES = 4 << 20;

    private final Structure file;
    private final Function<JsonNode, List<String>> validation;
    private final Map<Object, Summary> summaries = new HashMap<>();

    private final Map<Object, List<String>> faults = new HashMap<>();

    private final Map<Object, JsonNode> values = new HashMap<>();
    private long readBytes;

    record Summary(Optional<String> identity, String kind, Repeats repeats) {}

    /**
     * What a merge has brought about.
     *
     * @param breaks why it cannot be used at all
     * @param faults why it may be refused, or do what nobody meant
     */
    record Findings(List<String> breaks, List<String> faults) {
        Optional<String> first() {
            return Stream.concat(breaks.stream(), faults.stream()).findFirst();
        }
    }

    Inspector(Structure file, Function<JsonNode, List<String>> validation) {
        this.file = file;
        this.validation = validation;
    }

    /** It throws what the reader throws. */
    Summary summary(Page page) {
        return summaries.computeIfAbsent(page.content(), unused -> {
            List<String> repeatedKeys = new ArrayList<>();
            JsonNode value = page.read(repeatedKeys::add);
            readBytes += page.body().length();
            if (readBytes <= MOST_KEPT_BYTES) {
                values.put(page.content(), value);
            }
            Repeats repeats = Repeats.in(value, file.item(value));
            if (!repeatedKeys.isEmpty()) {
                Spans.of(page.text().toString()).ifPresent(spans -> repeats.addKeys(spans.repeatedKeys()));
            }
            repeats.addAnchors(page.text().toString());
            return new Summary(file.identity(value), value.path("kind").asText(), repeats);
        });
    }

    /** Of a whole file. Only the documents that somebody changed are read. */
    Findings ofFile(List<Page> merged, Copies copies) {
        Predicate<Page> isChanged = copies.changedIn(merged);
        Sides<List<Page>> sides =
                copies.pages.map(pages -> pages.stream().filter(isChanged).toList());
        List<Page> changed = merged.stream().filter(isChanged).toList();
        Findings findings = of(changed, sides, copies::isInACopy);
        if (!findings.breaks.isEmpty()) {
            return findings;
        }
        // A name from one side and a namespace from the other may be those of a document that nobody changed.
        Set<String> known = sides.stream().flatMap(this::identities).collect(toSet());
        return identities(changed).allMatch(known::contains) ? findings : of(merged, copies.pages, copies::isInACopy);
    }

    Findings ofDocument(Page merged, Sides<Page> sides) {
        return of(List.of(merged), sides.map(List::of), page -> false);
    }

    /** Whether a merge of the lines has put an edit where its side did not make it. */
    boolean hasStrayEdit(Sides<Page> sides, Page merged) {
        Structure structure = file.item(valueOf(merged));
        Predicate<Function<Page, JsonNode>> strays = reading -> {
            Sides<JsonNode> versions = sides.map(reading);
            JsonNode value = reading.apply(merged);
            return StrayEdits.inValue(versions, value, structure)
                    && StrayEdits.inValue(Replacements.madeIn(versions), value, structure);
        };
        // An edit of an anchor rightly shows wherever it has an alias, so look again with those unexpanded.
        return strays.test(this::valueOf)
                && (!merged.body().contains("&")
                        || strays.test(
                                page -> Spans.valueOf(page.text().toString()).orElseGet(page::value)));
    }

    private JsonNode valueOf(Page page) {
        JsonNode kept = values.get(page.content());
        return kept == null ? page.value() : kept;
    }

    private Findings of(List<Page> merged, Sides<List<Page>> sides, Predicate<Page> isOld) {
        Repeats repeats;
        try {
            repeats = repeats(merged);
        } catch (ManifestException unreadable) {
            return new Findings(List.of("text that cannot be read"), List.of());
        }
        Sides<Repeats> before = sides.map(this::repeats);
        List<String> breaks = repeats.certainlyNew(before);
        if (!breaks.isEmpty()) {
            return new Findings(breaks, List.of());
        }
        List<String> found = new ArrayList<>(
                merged.stream().filter(isOld.negate()).flatMap(this::faultsOf).toList());
        for (Side side : Side.editors()) {
            for (int index = 0; !found.isEmpty() && index < sides.get(side).size(); index++) {
                Set<String> old = faultsOf(sides.get(side).get(index))
                        .map(Inspector::wherever)
                        .collect(toSet());
                found.removeIf(fault -> old.contains(wherever(fault)));
            }
        }
        found.addAll(repeats.possiblyNew(before));
        return new Findings(List.of(), found);
    }

    /** An old fault moves with its item. */
    private static String wherever(String fault) {
        return fault.replaceAll("\\[\\d+]", "[]");
    }

    private Stream<String> faultsOf(Page page) {
        return faults.computeIfAbsent(page.content(), unused -> validation.apply(valueOf(page))).stream();
    }

    private Repeats repeats(List<Page> pages) {
        Repeats repeats = Repeats.among(identities(pages));
        pages.forEach(page -> repeats.addAll(summary(page).repeats));
        return repeats;
    }

    private Stream<String> identities(List<Page> pages) {
        return pages.stream().flatMap(page -> summary(page).identity.stream());
    }
}
