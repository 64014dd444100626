package dev.fieldwise.yaml.internal.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Merges a map or a list entry by entry. It is written as a block if either side has it as one. */
final class ContainerMerge {
    private final Sides<Entry> holders;
    private final Site site;
    private final boolean isMap;

    private ContainerMerge(Sides<Entry> holders, Site site) {
        this.holders = holders;
        this.site = site;
        this.isMap = holders.ours().value().isObject();
    }

    /** It is empty if both sides changed a list whose items cannot be told apart. */
    static Optional<Entry.Body> merge(Sides<Entry> holders, Site site) {
        ContainerMerge merge = new ContainerMerge(holders, site);
        boolean isFlow = holders.ours().body().container() instanceof Container.Flow
                && holders.theirs().body().container() instanceof Container.Flow;
        return merge.identities().map(ids -> isFlow ? merge.flow(ids) : merge.block(ids));
    }

    private Optional<Sides<List<String>>> identities() {
        if (isMap) {
            return Optional.of(holders.map(holder -> Identities.numbered(
                    entriesOf(holder).stream().map(Entry::name).toList())));
        }
        Sides<List<JsonNode>> items = holders.map(
                holder -> entriesOf(holder).stream().map(Entry::value).toList());
        // Where only one side changed the values, any pairing gives them, and a good one keeps the other side's
        // comments.
        return Identities.ofItems(site.structure(), items)
                .or(() -> items.disagree()
                        ? Optional.empty()
                        : Optional.of(Identities.byPlace(items.map(
                                side -> side.stream().map(JsonNode::toString).toList()))));
    }

    private Entry.Body block(Sides<List<String>> ids) {
        Entry.Body layout = layoutGiver(
                        ContainerMerge::isBlock,
                        holder -> List.of(
                                indentOf(holder.body()),
                                holder.body().compact(),
                                holder.body().inline()))
                .body();
        int column = holders.ours().column() + indentOf(layout);
        List<Entry> merged = merge(
                ids,
                holders.map(holder -> entriesOf(holder).stream()
                        .map(entry -> (isBlock(holder) ? entry : asBlockEntry(entry)).movedTo(column))
                        .toList()));
        String lines = merged.stream().map(Entry::text).collect(joining());
        return merged.stream().allMatch(Entry::isAbsent)
                ? new Entry.Body(isMap ? " {}" : " []", lines, false, null)
                : new Entry.Body(layout.inline(), lines, layout.compact(), null);
    }

    private Entry.Body flow(Sides<List<String>> ids) {
        // An empty collection says nothing about spacing.
        Container.Frame frame = frameOf(
                layoutGiver(holder -> !isBlock(holder) && !entriesOf(holder).isEmpty(), ContainerMerge::frameOf));
        List<Entry> merged = merge(
                ids,
                holders.map(holder -> entriesOf(holder).stream()
                        .map(entry ->
                                isBlock(holder) ? asFlowBase(entry) : entry.movedTo(frame.shiftFrom(frameOf(holder))))
                        .toList()));
        return Entry.Body.inline(
                frame.around(merged.stream().filter(entry -> !entry.isAbsent()).toList()), null);
    }

    /** Of the sides that have a layout to offer, the one that changed it, or else ours. */
    private Entry layoutGiver(Predicate<Entry> offers, Function<Entry, Object> layout) {
        if (!offers.test(holders.ours()) || !offers.test(holders.theirs())) {
            return offers.test(holders.theirs()) ? holders.theirs() : holders.ours();
        }
        return holders.get(offers.test(holders.base()) ? holders.map(layout).changer() : Side.OURS);
    }

    private List<Entry> merge(Sides<List<String>> ids, Sides<List<Entry>> entries) {
        return Interleaving.lineUp(entries, ids, Entry.ABSENT, isMap ? Side.OURS : site.preferred()).stream()
                .map(entry -> TextMerge.entry(entry, siteOf(entry)))
                .toList();
    }

    private Site siteOf(Sides<Entry> entry) {
        return isMap
                ? site.member((entry.ours().isAbsent() ? entry.theirs() : entry.ours()).name())
                : site.item(entry.map(Entry::value));
    }

    private Entry asBlockEntry(Entry entry) {
        String lead = Comments.in(entry.lead()).stream()
                .map(comment -> comment + "\n")
                .collect(joining());
        Entry.Body body = Entry.Body.inline(
                " " + entry.body().inline().stripLeading(), entry.body().container());
        return entry.with(lead, isMap ? entry.key() : "-", body, entry.remark(), "");
    }

    /** Both sides turned a block into a flow, and none of its layout may come back. */
    private static Entry asFlowBase(Entry entry) {
        return entry.with("", entry.key(), entry.body(), entry.remark(), "");
    }

    private static List<Entry> entriesOf(Entry holder) {
        Container container = holder.body().container();
        return container == null ? List.of() : container.entries();
    }

    private static boolean isBlock(Entry holder) {
        return holder.body().container() instanceof Container.Block;
    }

    private static Container.Frame frameOf(Entry holder) {
        return ((Container.Flow) requireNonNull(holder.body().container())).frame();
    }

    private static int indentOf(Entry.Body body) {
        return ((Container.Block) requireNonNull(body.container())).indent();
    }
}
