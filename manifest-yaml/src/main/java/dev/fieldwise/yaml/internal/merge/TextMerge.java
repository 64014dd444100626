package dev.fieldwise.yaml.internal.merge;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Merges an entry piece by piece, and opens its value only where both sides changed the text. */
final class TextMerge {
    private TextMerge() {}

    /** The three must stand in one column. The result is absent, or just comments, if the entry is deleted. */
    static Entry entry(Sides<Entry> entries, Site site) {
        if (entries.ours().isAbsent() || entries.theirs().isAbsent()) {
            return onOneSide(entries, site);
        }
        Optional<Entry.Body> body = body(entries, site);
        Entry winner = body.isPresent() ? entries.ours() : site.conflict(entries);
        String lead =
                entries.ours().lead().endsWith("\n") || entries.theirs().lead().endsWith("\n")
                        ? Comments.lines(entries.map(Entry::lead), site)
                        : Comments.gap(entries.map(Entry::lead), site);
        return winner.with(
                lead,
                entries.map(Entry::key).changed(),
                body.orElse(winner.body()),
                body.isPresent() ? Comments.gap(entries.map(Entry::remark), site) : winner.remark(),
                Comments.lines(entries.map(Entry::foot), site));
    }

    private static Entry onOneSide(Sides<Entry> entries, Site site) {
        Entry base = entries.base();
        Entry kept = entries.ours().isAbsent() ? entries.theirs() : entries.ours();
        if (base.isAbsent()) {
            return kept;
        }
        if (!kept.meaning().equals(base.meaning())
                || !Comments.added(base.wording().comments(), kept.wording().comments())
                        .isEmpty()) {
            return site.conflict(entries);
        }
        // New comments above a deleted entry may well be about something else.
        Set<String> added = new HashSet<>(Comments.added(Comments.in(base.lead()), Comments.in(kept.lead())));
        String orphans = Lines.of(kept.lead()).stream()
                .filter(line -> added.contains(line.strip()))
                .collect(joining());
        return Entry.verbatim(MissingNode.getInstance(), orphans, "");
    }

    /** It is empty if the values conflict as a whole. */
    private static Optional<Entry.Body> body(Sides<Entry> entries, Site site) {
        Sides<Entry.Body> bodies = entries.map(Entry::body);
        Sides<String> texts = bodies.map(Entry.Body::text);
        if (!texts.disagree()) {
            return Optional.of(bodies.get(texts.changer()));
        }
        Sides<JsonNode> values = entries.map(Entry::value);
        boolean isCut = bodies.ours().container() != null
                && bodies.theirs().container() != null
                && (bodies.base().container() != null || !values.base().isContainerNode());
        if (values.disagree() && !site.isGranular(values.ours())) {
            return Optional.empty();
        }
        if (isCut && ValueMerge.canOpen(values)) {
            return ContainerMerge.merge(entries, site);
        }
        Sides<List<Object>> meanings = entries.map(Entry::meaning);
        return meanings.disagree() ? Optional.empty() : Optional.of(bodies.get(meanings.changer()));
    }
}
