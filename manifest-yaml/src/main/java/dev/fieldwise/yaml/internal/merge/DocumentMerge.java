package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.internal.lines.MergedText;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Merges the versions of one document. */
record DocumentMerge(ElementVersions<RawDocument> row, Sides<Entry> entries, Structure structure, NewFaults newFaults) {
    private static final String UNFAITHFUL = "text that does not say what both sides mean";

    /**
     * The merged document.
     *
     * @param versions as it is if each side wins every conflict
     * @param conflicts their places
     */
    record Outcome(Sides<RawDocument> versions, List<String> conflicts) {
        static Outcome clean(RawDocument document) {
            return new Outcome(Sides.all(document), List.of());
        }
    }

    /** The result of one pass, with the first reason why it will not do. */
    private record Version(RawDocument document, MergePass pass, Optional<String> fault) {}

    static Outcome of(ElementVersions<RawDocument> row, Structure file, NewFaults newFaults) {
        Sides<RawDocument> documents = row.versions();
        Sides<List<Object>> writings = documents.map(RawDocument::writing);
        if (!writings.clash()) {
            return Outcome.clean(documents.get(writings.changer()));
        }
        RawDocument named = documents.ours().isAbsent() ? documents.theirs() : documents.ours();
        MergedText lines = MergedText.byLines(documents.map(RawDocument::text));
        if (documents.stream().allMatch(RawDocument::isAbsent)) {
            return headings(documents, file);
        }
        if (lines.isClean() && !row.isReplaced() && documents.stream().noneMatch(RawDocument::isAbsent)) {
            RawDocument merged = RawDocument.of(lines.favouring(Side.OURS));
            if (newFaults.ofDocument(merged, documents).first().isEmpty()
                    && !newFaults.hasStrayEdit(documents, merged)) {
                return Outcome.clean(merged);
            }
        }
        Structure structure = file.item(named.value());
        Sides<Optional<Entry>> entries = documents.map(EntryParser::document);
        Optional<Outcome> merged = entries.stream().allMatch(Optional::isPresent)
                ? new DocumentMerge(row, entries.map(Optional::orElseThrow), structure, newFaults).merge()
                : Optional.empty();
        return merged.orElseGet(() -> new Outcome(
                lines.isClean() || documents.stream().anyMatch(RawDocument::isAbsent)
                        ? documents
                        : Sides.of(side -> RawDocument.of(lines.favouring(side))),
                List.of(structure.place() + " (the edits cannot be combined as they are written)")));
    }

    private static Outcome headings(Sides<RawDocument> documents, Structure file) {
        Sides<MergePass> passes = Sides.of(MergePass::plain);
        return new Outcome(
                passes.map(pass -> RawDocument.ABSENT.withLead(
                        Comments.lines(documents.map(RawDocument::lead), new MergeContext(file, "", pass)))),
                List.copyOf(passes.ours().conflicts()));
    }

    private Optional<Outcome> merge() {
        Version ours = version(MergePass.plain(Side.OURS));
        boolean isClean = ours.pass.conflicts().isEmpty();
        Version theirs = isClean ? ours : version(MergePass.plain(Side.THEIRS));
        Optional<String> fault = ours.fault.or(theirs::fault);
        if (fault.isEmpty()) {
            return Optional.of(
                    isClean
                            ? Outcome.clean(tidied(ours.document))
                            : outcome(ours, theirs, MergePass.plain(Side.BASE), ""));
        }
        Set<String> disputed = new HashSet<>();
        for (Side side : Side.editors()) {
            disputed.addAll(FaultyEdits.find(side, pass -> version(pass).fault.isEmpty()));
        }
        Sides<MergePass> passes = Sides.of(side -> MergePass.disputing(disputed::contains, side));
        Version ourBest = version(passes.ours());
        Version theirBest = version(passes.theirs());
        return ourBest.fault.isEmpty() && theirBest.fault.isEmpty()
                ? Optional.of(outcome(ourBest, theirBest, passes.base(), " (the edits add up to " + fault.get() + ")"))
                : Optional.empty();
    }

    private Outcome outcome(Version ours, Version theirs, MergePass forBase, String reason) {
        if (ours.document.writing().equals(theirs.document.writing())) {
            return Outcome.clean(ours.document);
        }
        return new Outcome(
                new Sides<>(document(entry(forBase), forBase), tidied(ours.document), tidied(theirs.document)),
                ours.pass.conflicts().stream().map(place -> place + reason).toList());
    }

    private Version version(MergePass pass) {
        Entry entry = entry(pass);
        RawDocument document = document(entry, pass);
        if (document.isAbsent()) {
            return new Version(document, pass, Optional.empty());
        }
        return new Version(
                document,
                pass,
                isFaithful(document, entry.value(), pass.preferred())
                        ? newFaults.ofDocument(document, row.versions()).first()
                        : Optional.of(UNFAITHFUL));
    }

    private Entry entry(MergePass pass) {
        return EntryMerge.of(
                new ElementVersions<>(row.id(), entries, row.isReplaced()), new MergeContext(structure, "", pass));
    }

    private RawDocument document(Entry entry, MergePass pass) {
        if (entry.isAbsent()) {
            return RawDocument.ABSENT;
        }
        String marker = Comments.gap(row.versions().map(RawDocument::marker), new MergeContext(structure, "", pass));
        return RawDocument.of(Slice.of(marker + entry.text()));
    }

    /** Whether the text reads back as the merged value, and has every comment that the preferred side wrote. */
    private boolean isFaithful(RawDocument document, JsonNode value, Side preferred) {
        String text = document.text().toString();
        return Comments.added(entries.base().comments(), entries.get(preferred).comments()).stream()
                        .allMatch(text::contains)
                && Spans.valueOf(text).equals(Optional.of(value));
    }

    private RawDocument tidied(RawDocument document) {
        String text = document.text().toString();
        String tidy = SurplusComments.drop(
                text, row.versions().map(side -> side.text().toString()));
        return !tidy.equals(text) && Spans.valueOf(tidy).equals(Spans.valueOf(text))
                ? RawDocument.of(Slice.of(tidy))
                : document;
    }
}
