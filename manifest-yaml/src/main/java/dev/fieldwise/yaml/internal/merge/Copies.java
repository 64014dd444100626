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
import java.util.stream.Stream;

/** The three copies of a file, cut into documents. A document that nobody changed is never parsed. */
public final class Copies {
    final Sides<Slice> bytes;
    final Sides<SavedFile> files;
    final Sides<List<Page>> pages;
    private final Sides<Map<Object, Long>> counts;

    /**
     * The sources name the copies in messages.
     *
     * @throws ManifestException if one is not text
     */
    public Copies(Sides<String> sources, Sides<Slice> bytes) {
        this.bytes = bytes;
        this.files = Sides.of(side -> SavedFile.of(sources.get(side), bytes.get(side)));
        this.pages = Sides.of(side -> Page.allOf(files.get(side).text(), sources.get(side)));
        this.counts = pages.map(Copies::count);
    }

    /** The documents whose text has all these words, base first. It leaves out any that cannot be read. */
    public List<Document> mentioning(List<String> words) {
        Set<Object> seen = new HashSet<>();
        return pages.stream()
                .flatMap(List::stream)
                .filter(page -> seen.add(page.content()) && words.stream().allMatch(page.body()::contains))
                .flatMap(page -> {
                    try {
                        return page.documents().stream();
                    } catch (ManifestException notYaml) {
                        return Stream.empty();
                    }
                })
                .toList();
    }

    /** The documents that differ between the copies, each read when it is reached. It leaves out any that cannot be read. */
    public Stream<JsonNode> changedDocuments() {
        return pages.stream().flatMap(List::stream).filter(this::isChanged).flatMap(page -> {
            try {
                return Stream.of(page.value());
            } catch (ManifestException notYaml) {
                return Stream.empty();
            }
        });
    }

    /** Picks the pages of a result that differ between the copies, or from them. */
    Predicate<Page> changedIn(List<Page> result) {
        Map<Object, Long> merged = count(result);
        return page -> isChanged(page)
                || !Objects.equals(merged.get(page.content()), counts.base().get(page.content()));
    }

    boolean isChanged(Page page) {
        Object content = page.content();
        return counts.stream()
                        .map(side -> side.getOrDefault(content, 0L))
                        .distinct()
                        .count()
                > 1;
    }

    boolean isInACopy(Page page) {
        Object content = page.content();
        return counts.stream().anyMatch(side -> side.containsKey(content));
    }

    private static Map<Object, Long> count(List<Page> pages) {
        return pages.stream().collect(groupingBy(Page::content, counting()));
    }
}
