package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Merges an entry piece by piece, and opens its value only where both sides changed the text. */
final class EntryMerge {
    private EntryMerge() {}

    /** The versions must stand in one column. The result is absent if the entry is deleted, and for a heading. */
    static Entry of(ElementVersions<Entry> row, MergeContext context) {
        Sides<Entry> entries = row.versions();
        if (entries.stream().allMatch(Entry::isAbsent)) {
            return Entry.ABSENT.withLead(Comments.lines(entries.map(Entry::lead), context));
        }
        if (entries.ours().isAbsent() || entries.theirs().isAbsent()) {
            return entries.get(context.winner("presence", entries.map(entry -> presence(entry, entries.base()))));
        }
        if (row.isReplaced() && entries.map(Entry::meaning).clash()) {
            return context.conflict(entries);
        }
        Entry valued = value(entries, context);
        if (valued.isAbsent()) {
            return valued;
        }
        Entry keyed = entries.get(keyGiver(entries, context));
        boolean isBlock = entries.stream().anyMatch(entry -> entry.lead().endsWith("\n"));
        Sides<String> leads = entries.map(Entry::lead);
        return (keyed.isAbsent() ? valued : keyed)
                .holding(valued.value(), valued.body())
                .withComments(
                        isBlock ? Comments.lines(leads, context) : Comments.gap(leads, context),
                        Comments.gap(entries.map(Entry::remark), context),
                        isCommentedOut(entries) ? valued.foot() : Comments.lines(entries.map(Entry::foot), context));
    }

    /** Whether one side turned a value into comments, and the other changed it. Those comments are then that side's value. */
    private static boolean isCommentedOut(Sides<Entry> entries) {
        return entries.map(Entry::value).clash()
                && Stream.of(entries.ours(), entries.theirs())
                        .anyMatch(entry -> entry.value().isNull()
                                && !entry.foot().equals(entries.base().foot()));
    }

    /** A deletion wins over a new layout, but not over a new name, value or comment. */
    private static List<Object> presence(Entry entry, Entry base) {
        return entry.isAbsent()
                ? List.of()
                : List.of(entry.name(), entry.meaning(), Comments.added(base.comments(), entry.comments()));
    }

    /** Quotes give way to a new name or anchor. */
    private static Side keyGiver(Sides<Entry> entries, MergeContext context) {
        Sides<String> unquoted = entries.map(entry -> entry.key().replaceAll("[\"'\\s]", ""));
        return unquoted.agree() ? entries.map(Entry::key).changer() : context.winner("key", unquoted);
    }

    /** An entry with the merged value and its text. */
    private static Entry value(Sides<Entry> entries, MergeContext context) {
        Sides<Entry.Body> bodies = entries.map(Entry::body);
        Sides<List<Object>> texts = bodies.map(Entry.Body::text);
        if (texts.agree()) {
            return entries.ours();
        }
        Optional<Entry> opened = texts.clash() || context.pass().isThorough()
                ? ContainerMerge.of(entries, context).or(() -> StringMerge.of(entries, context))
                : Optional.of(entries.get(texts.changer()));
        return opened.orElseGet(() -> {
            Sides<List<Object>> meanings = entries.map(Entry::meaning);
            return entries.get(meanings.agree() ? texts.changer() : context.winner("value", meanings));
        });
    }
}
