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
final class DocumentMerge {
    private static final String UNFAITHFUL = "text that does not say what both sides mean";

    private final Row<Page> row;
    private final Sides<Entry> entries;
    private final Structure structure;
    private final Inspector inspector;

    /**
     * The merged document.
     *
     * @param versions as it is if each side wins every conflict
     * @param conflicts their places
     */
    record Outcome(Sides<Page> versions, List<String> conflicts) {
        static Outcome clean(Page page) {
            return new Outcome(Sides.all(page), List.of());
        }
    }

    /** The result of one round, with the first reason why it will not do. */
    private record Version(Page page, Round round, Optional<String> fault) {}

    private DocumentMerge(Row<Page> row, Sides<Entry> entries, Structure structure, Inspector inspector) {
        this.row = row;
        this.entries = entries;
        this.structure = structure;
        this.inspector = inspector;
    }

    static Outcome of(Row<Page> row, Structure file, Inspector inspector) {
        Sides<Page> pages = row.versions();
        Sides<List<Object>> writings = pages.map(Page::writing);
        if (!writings.clash()) {
            return Outcome.clean(pages.get(writings.changer()));
        }
        Page named = pages.ours().isAbsent() ? pages.theirs() : pages.ours();
        MergedText lines = MergedText.byLines(pages.map(Page::text));
        if (pages.stream().allMatch(Page::isAbsent)) {
            return headings(pages, file);
        }
        if (lines.isClean() && !row.isReplaced() && pages.stream().noneMatch(Page::isAbsent)) {
            Page merged = Page.of(lines.favouring(Side.OURS));
            if (inspector.ofDocument(merged, pages).first().isEmpty() && !inspector.hasStrayEdit(pages, merged)) {
                return Outcome.clean(merged);
            }
        }
        Structure structure = file.item(named.value());
        Sides<Optional<Entry>> entries = pages.map(Cutter::document);
        Optional<Outcome> merged = entries.stream().allMatch(Optional::isPresent)
                ? new DocumentMerge(row, entries.map(Optional::orElseThrow), structure, inspector).merge()
                : Optional.empty();
        return merged.orElseGet(() -> new Outcome(
                lines.isClean() || pages.stream().anyMatch(Page::isAbsent)
                        ? pages
                        : Sides.of(side -> Page.of(lines.favouring(side))),
                List.of(structure.place() + " (the edits cannot be combined as they are written)")));
    }

    private static Outcome headings(Sides<Page> pages, Structure file) {
        Sides<Round> rounds = Sides.of(Round::plain);
        return new Outcome(
                rounds.map(
                        round -> Page.ABSENT.heading(Comments.lines(pages.map(Page::lead), new Site(file, "", round)))),
                List.copyOf(rounds.ours().conflicts()));
    }

    private Optional<Outcome> merge() {
        Version ours = version(Round.plain(Side.OURS));
        boolean isClean = ours.round.conflicts().isEmpty();
        Version theirs = isClean ? ours : version(Round.plain(Side.THEIRS));
        Optional<String> fault = ours.fault.or(theirs::fault);
        if (fault.isEmpty()) {
            return Optional.of(
                    isClean ? Outcome.clean(tidied(ours.page)) : outcome(ours, theirs, Round.plain(Side.BASE), ""));
        }
        Set<String> disputed = new HashSet<>();
        for (Side side : Side.editors()) {
            disputed.addAll(Disputes.find(side, round -> version(round).fault.isEmpty()));
        }
        Sides<Round> rounds = Sides.of(side -> Round.disputing(disputed::contains, side));
        Version ourBest = version(rounds.ours());
        Version theirBest = version(rounds.theirs());
        return ourBest.fault.isEmpty() && theirBest.fault.isEmpty()
                ? Optional.of(outcome(ourBest, theirBest, rounds.base(), " (the edits add up to " + fault.get() + ")"))
                : Optional.empty();
    }

    private Outcome outcome(Version ours, Version theirs, Round forBase, String reason) {
        if (ours.page.writing().equals(theirs.page.writing())) {
            return Outcome.clean(ours.page);
        }
        return new Outcome(
                new Sides<>(page(entry(forBase), forBase), tidied(ours.page), tidied(theirs.page)),
                ours.round.conflicts().stream().map(place -> place + reason).toList());
    }

    private Version version(Round round) {
        Entry entry = entry(round);
        Page page = page(entry, round);
        if (page.isAbsent()) {
            return new Version(page, round, Optional.empty());
        }
        return new Version(
                page,
                round,
                isFaithful(page, entry.value(), round.preferred())
                        ? inspector.ofDocument(page, row.versions()).first()
                        : Optional.of(UNFAITHFUL));
    }

    private Entry entry(Round round) {
        return EntryMerge.of(new Row<>(row.id(), entries, row.isReplaced()), new Site(structure, "", round));
    }

    private Page page(Entry entry, Round round) {
        if (entry.isAbsent()) {
            return Page.ABSENT;
        }
        String marker = Comments.gap(row.versions().map(Page::marker), new Site(structure, "", round));
        return Page.of(Slice.of(marker + entry.text()));
    }

    /** Whether the text reads back as the merged value, and has every comment that the preferred side wrote. */
    private boolean isFaithful(Page page, JsonNode value, Side preferred) {
        String text = page.text().toString();
        return Comments.added(entries.base().comments(), entries.get(preferred).comments()).stream()
                        .allMatch(text::contains)
                && Spans.valueOf(text).equals(Optional.of(value));
    }

    private Page tidied(Page page) {
        String text = page.text().toString();
        String tidy = SurplusComments.drop(
                text, row.versions().map(side -> side.text().toString()));
        return !tidy.equals(text) && Spans.valueOf(tidy).equals(Spans.valueOf(text)) ? Page.of(Slice.of(tidy)) : page;
    }
}
