package dev.fieldwise.yaml.internal.merge;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The three copies of a file, cut into documents. A document that nobody changed is never parsed. */
public final class Copies {
    final Sides<Slice> bytes;
    final Sides<SavedFile> files;
    final Sides<List<RawDocument>> documents;
    private final Sides<Map<Object, Long>> counts;

    /**
     * The sources name the copies in messages.
     *
     * @throws ManifestException if one is not text
     */
    public Copies(Sides<String> sources, Sides<Slice> bytes) {
        this.bytes = bytes;
        this.files = Sides.of(side -> SavedFile.of(sources.get(side), bytes.get(side)));
        this.documents = Sides.of(side -> RawDocument.allOf(files.get(side).text(), sources.get(side)));
        this.counts = documents.map(Copies::count);
    }

    /** The documents whose text has all these words, base first. It leaves out any that cannot be read. */
    public List<Document> mentioning(List<String> words) {
        Set<Object> seen = new HashSet<>();
        return documents.stream()
                .flatMap(List::stream)
                .filter(document ->
                        seen.add(document.content()) && words.stream().allMatch(document.body()::contains))
                .flatMap(document -> ifReadable(document::documents).flatMap(List::stream))
                .toList();
    }

    /** The documents that differ between the copies, each read when it is reached. It leaves out any that cannot be read. */
    public Stream<JsonNode> changedDocuments() {
        return documents.stream()
                .flatMap(List::stream)
                .filter(this::isChanged)
                .flatMap(document -> ifReadable(document::value));
    }

    /** Picks the documents of a result that differ between the copies, or from them. */
    Predicate<RawDocument> changedIn(List<RawDocument> result) {
        Map<Object, Long> merged = count(result);
        return document -> isChanged(document)
                || !Objects.equals(merged.get(document.content()), counts.base().get(document.content()));
    }

    boolean isChanged(RawDocument document) {
        Object content = document.content();
        return counts.stream()
                        .map(side -> side.getOrDefault(content, 0L))
                        .distinct()
                        .count()
                > 1;
    }

    boolean isInACopy(RawDocument document) {
        Object content = document.content();
        return counts.stream().anyMatch(side -> side.containsKey(content));
    }

    private static Map<Object, Long> count(List<RawDocument> documents) {
        return documents.stream().collect(groupingBy(RawDocument::content, counting()));
    }

    private static <T> Stream<T> ifReadable(Supplier<T> reading) {
        try {
            return Stream.of(reading.get());
        } catch (ManifestException notYaml) {
            return Stream.empty();
        }
    }
}
