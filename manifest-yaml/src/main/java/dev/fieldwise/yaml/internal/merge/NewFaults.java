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
final class NewFaults {
    /** The values of a large file do not fit in memory together, so only those of this much text are kept. */
    private static final int MOST_KEPT_BYTES = 4 << 20;

    private final Structure file;
    private final DocumentCheck check;
    private final Map<Object, Summary> summaries = new HashMap<>();

    private final Map<Object, List<String>> faults = new HashMap<>();

    private final Map<Object, JsonNode> values = new HashMap<>();
    private long readBytes;

    record Summary(Optional<String> identity, String kind, DuplicateCounts repeats) {}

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

    NewFaults(Structure file, DocumentCheck check) {
        this.file = file;
        this.check = check;
    }

    /** It throws what the reader throws. */
    Summary summary(RawDocument document) {
        return summaries.computeIfAbsent(document.content(), unused -> {
            List<String> repeatedKeys = new ArrayList<>();
            JsonNode value = document.read(repeatedKeys::add);
            readBytes += document.body().length();
            if (readBytes <= MOST_KEPT_BYTES) {
                values.put(document.content(), value);
            }
            DuplicateCounts repeats = DuplicateCounts.in(value, file.item(value));
            if (!repeatedKeys.isEmpty()) {
                Spans.of(document.text().toString()).ifPresent(spans -> repeats.addKeys(spans.repeatedKeys()));
            }
            repeats.addAnchors(document.text().toString());
            return new Summary(file.identity(value), value.path("kind").asText(), repeats);
        });
    }

    /** Of a whole file. Only the documents that somebody changed are read. */
    Findings ofFile(List<RawDocument> merged, Copies copies) {
        Predicate<RawDocument> isChanged = copies.changedIn(merged);
        Sides<List<RawDocument>> sides = copies.documents.map(
                documents -> documents.stream().filter(isChanged).toList());
        List<RawDocument> changed = merged.stream().filter(isChanged).toList();
        Findings findings = of(changed, sides, copies::isInACopy);
        if (!findings.breaks.isEmpty()) {
            return findings;
        }
        // A name from one side and a namespace from the other may be those of a document that nobody changed.
        Set<String> known = sides.stream().flatMap(this::identities).collect(toSet());
        return identities(changed).allMatch(known::contains)
                ? findings
                : of(merged, copies.documents, copies::isInACopy);
    }

    Findings ofDocument(RawDocument merged, Sides<RawDocument> sides) {
        return of(List.of(merged), sides.map(List::of), document -> false);
    }

    /** Whether a merge of the lines has put an edit where its side did not make it. */
    boolean hasStrayEdit(Sides<RawDocument> sides, RawDocument merged) {
        Structure structure = file.item(valueOf(merged));
        Predicate<Function<RawDocument, JsonNode>> strays = reading -> {
            Sides<JsonNode> versions = sides.map(reading);
            JsonNode value = reading.apply(merged);
            return StrayEdits.inValue(versions, value, structure)
                    && StrayEdits.inValue(Replacements.madeIn(versions), value, structure);
        };
        // An edit of an anchor rightly shows wherever it has an alias, so look again with those unexpanded.
        return strays.test(this::valueOf)
                && (!merged.body().contains("&")
                        || strays.test(document ->
                                Spans.valueOf(document.text().toString()).orElseGet(document::value)));
    }

    private JsonNode valueOf(RawDocument document) {
        JsonNode kept = values.get(document.content());
        return kept == null ? document.value() : kept;
    }

    private Findings of(List<RawDocument> merged, Sides<List<RawDocument>> sides, Predicate<RawDocument> isOld) {
        DuplicateCounts repeats;
        try {
            repeats = repeats(merged);
        } catch (ManifestException unreadable) {
            return new Findings(List.of("text that cannot be read"), List.of());
        }
        Sides<DuplicateCounts> before = sides.map(this::repeats);
        List<String> breaks = repeats.certainlyNew(before);
        if (!breaks.isEmpty()) {
            return new Findings(breaks, List.of());
        }
        List<String> found = new ArrayList<>(merged.stream()
                .filter(isOld.negate())
                .flatMap(document -> faultsOf(document, versionsOf(document, sides)))
                .toList());
        for (Side side : Side.editors()) {
            for (int index = 0; !found.isEmpty() && index < sides.get(side).size(); index++) {
                Set<String> old = faultsOf(sides.get(side).get(index), Stream.empty())
                        .map(NewFaults::wherever)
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

    private Stream<JsonNode> versionsOf(RawDocument merged, Sides<List<RawDocument>> sides) {
        return Side.editors().stream()
                .flatMap(side -> sides.get(side).stream())
                .filter(version -> summary(version).identity.equals(summary(merged).identity))
                .map(this::valueOf);
    }

    private Stream<String> faultsOf(RawDocument document, Stream<JsonNode> versions) {
        return faults
                .computeIfAbsent(document.content(), unused -> check.faultsOf(valueOf(document), versions))
                .stream();
    }

    private DuplicateCounts repeats(List<RawDocument> documents) {
        DuplicateCounts repeats = DuplicateCounts.among(identities(documents));
        documents.forEach(document -> repeats.addAll(summary(document).repeats));
        return repeats;
    }

    private Stream<String> identities(List<RawDocument> documents) {
        return documents.stream().flatMap(document -> summary(document).identity.stream());
    }
}
