package dev.fieldwise.yaml.internal.merge;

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
public record FileMerge(Copies copies, Structure file, NewFaults newFaults) {

    /**
     * Merges the copies.
     *
     * @throws ManifestException if a document that somebody changed cannot be read
     */
    public static MergedFile merge(Copies copies, Structure file, DocumentCheck check) {
        NewFaults newFaults = new NewFaults(file, check);
        copies.documents.stream()
                .flatMap(List::stream)
                .filter(copies::isChanged)
                .forEach(newFaults::summary);
        FileMerge merge = new FileMerge(copies, file, newFaults);
        return merge.byLines().orElseGet(merge::byDocuments);
    }

    private Optional<MergedFile> byLines() {
        MergedText lines = MergedText.byLines(copies.bytes);
        if (!lines.isClean()) {
            return Optional.empty();
        }
        Slice merged = lines.favouring(Side.OURS);
        List<RawDocument> documents = RawDocument.allOf(SavedFile.of("", merged).text(), "");
        NewFaults.Findings findings = newFaults.ofFile(documents, copies);
        return findings.breaks().isEmpty() && !(copies.bytes.clash() && hasStrayEdit(documents))
                ? Optional.of(
                        new MergedFile(new MergedText(List.of(Sides.all(merged))), List.of(), findings.faults(), null))
                : Optional.empty();
    }

    private boolean hasStrayEdit(List<RawDocument> merged) {
        Predicate<RawDocument> isChanged = copies.changedIn(merged);
        UnaryOperator<List<RawDocument>> changed = documents -> documents.stream()
                .filter(document -> !document.body().isEmpty() && isChanged.test(document))
                .toList();
        Function<RawDocument, Optional<String>> identity = identities(isChanged);
        return StrayEdits.inElements(
                Pairing.of(copies.documents.map(changed), identity, SequenceType.KEYED),
                changed.apply(merged),
                identity,
                newFaults::hasStrayEdit);
    }

    private MergedFile byDocuments() {
        Pairing<RawDocument> pairing = Headings.apart(
                Pairing.of(copies.documents, identities(copies::isChanged), SequenceType.KEYED), RawDocument.ABSENT);
        Map<String, DocumentMerge.Outcome> outcomes = new LinkedHashMap<>();
        Sides<MergePass> passes = Sides.of(MergePass::plain);
        Sides<List<RawDocument>> versions = passes.map(pass ->
                Interleaving.rows(pairing, RawDocument.ABSENT, new MergeContext(file, "", pass)).stream()
                        .map(row -> outcomes.computeIfAbsent(row.id(), id -> DocumentMerge.of(row, file, newFaults)))
                        .map(outcome -> outcome.versions().get(pass.preferred()))
                        .toList());
        Set<String> conflicts = passes.ours().conflicts();
        outcomes.values().forEach(outcome -> conflicts.addAll(outcome.conflicts()));
        if (conflicts.isEmpty()) {
            List<RawDocument> documents = versions.ours().stream()
                    .filter(document -> !document.isAbsent())
                    .toList();
            Optional<String> broken =
                    newFaults.ofFile(documents, copies).breaks().stream().findFirst();
            if (broken.isPresent()) {
                return result(copies.documents, Set.of(file.place() + " (the edits add up to " + broken.get() + ")"));
            }
        }
        return result(versions, conflicts);
    }

    private MergedFile result(Sides<List<RawDocument>> versions, Set<String> conflicts) {
        boolean opensWithMarker = copies.files
                .map(saved -> saved.text().has(Slice.of(RawDocument.BARE_MARKER), 0))
                .changed();
        MergedText text = MergedText.between(versions.map(documents -> RawDocument.joined(documents, opensWithMarker)));
        return new MergedFile(text, text.isClean() ? List.of() : List.copyOf(conflicts), List.of(), copies.files);
    }

    /** A document that nobody changed is known by its text, and one that is alone in its file by that. */
    private Function<RawDocument, Optional<String>> identities(Predicate<RawDocument> isChanged) {
        Sides<List<RawDocument>> filled = copies.documents.map(documents -> documents.stream()
                .filter(document -> !document.body().isEmpty())
                .toList());
        if (filled.stream().allMatch(documents -> documents.size() <= 1)) {
            long kinds = filled.stream()
                    .flatMap(List::stream)
                    .map(document -> newFaults.summary(document).kind())
                    .filter(kind -> !kind.isEmpty())
                    .distinct()
                    .count();
            // Two sides that each add an object to an empty file may well mean two objects.
            if (kinds <= (filled.base().isEmpty() ? 0 : 1)) {
                return document -> document.body().isEmpty() ? Optional.empty() : Optional.of("");
            }
        }
        return document ->
                isChanged.test(document) ? newFaults.summary(document).identity() : Optional.empty();
    }
}
