package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.lines.MergedText;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The three-way merge of YAML and JSON files: git's if that is clean and right, and else document by document. */
public final class FileMerge {
    private final Copies copies;
    private final Structure file;
    private final Inspector inspector;

    private FileMerge(Copies copies, Structure file, Inspector inspector) {
        this.copies = copies;
        this.file = file;
        this.inspector = inspector;
    }

    /**
     * The validation gives the faults of a document, each in words that can follow "the edits add up to".
     *
     * @throws ManifestException if a document that somebody changed cannot be read
     */
    public static MergedFile merge(Copies copies, Structure file, Function<JsonNode, List<String>> validation) {
        Inspector inspector = new Inspector(file, validation);
        copies.pages.stream().flatMap(List::stream).filter(copies::isChanged).forEach(inspector::summary);
        FileMerge merge = new FileMerge(copies, file, inspector);
        return merge.byLines().orElseGet(merge::byDocuments);
    }

    private Optional<MergedFile> byLines() {
        MergedText lines = MergedText.byLines(copies.bytes);
        if (!lines.isClean()) {
            return Optional.empty();
        }
        Slice merged = lines.favouring(Side.OURS);
        List<Page> pages = Page.allOf(SavedFile.of("", merged).text(), "");
        Inspector.Findings findings = inspector.ofFile(pages, copies);
        return findings.breaks().isEmpty() && !(copies.bytes.clash() && hasStrayEdit(pages))
                ? Optional.of(
                        new MergedFile(new MergedText(List.of(Sides.all(merged))), List.of(), findings.faults(), null))
                : Optional.empty();
    }

    private boolean hasStrayEdit(List<Page> merged) {
        Predicate<Page> isChanged = copies.changedIn(merged);
        UnaryOperator<List<Page>> changed = pages -> pages.stream()
                .filter(page -> !page.body().isEmpty() && isChanged.test(page))
                .toList();
        Function<Page, Optional<String>> identity = identities(isChanged);
        return StrayEdits.inElements(
                Pairing.of(copies.pages.map(changed), identity, Sort.KEYED),
                changed.apply(merged),
                identity,
                inspector::hasStrayEdit);
    }

    private MergedFile byDocuments() {
        Pairing<Page> pairing = Headings.apart(Pairing.of(copies.pages, identities(copies::isChanged), Sort.KEYED));
        Map<String, DocumentMerge.Outcome> outcomes = new LinkedHashMap<>();
        Sides<Round> rounds = Sides.of(Round::plain);
        Sides<List<Page>> versions =
                rounds.map(round -> Interleaving.rows(pairing, Page.ABSENT, new Site(file, "", round)).stream()
                        .map(row -> outcomes.computeIfAbsent(row.id(), id -> DocumentMerge.of(row, file, inspector)))
                        .map(outcome -> outcome.versions().get(round.preferred()))
                        .toList());
        Set<String> conflicts = rounds.ours().conflicts();
        outcomes.values().forEach(outcome -> conflicts.addAll(outcome.conflicts()));
        if (conflicts.isEmpty()) {
            List<Page> pages =
                    versions.ours().stream().filter(page -> !page.isAbsent()).toList();
            Optional<String> broken =
                    inspector.ofFile(pages, copies).breaks().stream().findFirst();
            if (broken.isPresent()) {
                return result(copies.pages, Set.of(file.place() + " (the edits add up to " + broken.get() + ")"));
            }
        }
        return result(versions, conflicts);
    }

    private MergedFile result(Sides<List<Page>> versions, Set<String> conflicts) {
        boolean opensWithMarker = copies.files
                .map(saved -> saved.text().has(Slice.of(Page.BARE_MARKER), 0))
                .changed();
        MergedText text = MergedText.between(versions.map(pages -> Page.joined(pages, opensWithMarker)));
        return new MergedFile(text, text.isClean() ? List.of() : List.copyOf(conflicts), List.of(), copies.files);
    }

    /** A document that nobody changed is known by its text, and one that is alone in its file by that. */
    private Function<Page, Optional<String>> identities(Predicate<Page> isChanged) {
        Sides<List<Page>> filled = copies.pages.map(
                pages -> pages.stream().filter(page -> !page.body().isEmpty()).toList());
        if (filled.stream().allMatch(pages -> pages.size() <= 1)) {
            long kinds = filled.stream()
                    .flatMap(List::stream)
                    .map(page -> inspector.summary(page).kind())
                    .filter(kind -> !kind.isEmpty())
                    .distinct()
                    .count();
            // Two sides that each add an object to an empty file may well mean two objects.
            if (kinds <= (filled.base().isEmpty() ? 0 : 1)) {
                return page -> page.body().isEmpty() ? Optional.empty() : Optional.of("");
            }
        }
        return page -> isChanged.test(page) ? inspector.summary(page).identity() : Optional.empty();
    }
}
