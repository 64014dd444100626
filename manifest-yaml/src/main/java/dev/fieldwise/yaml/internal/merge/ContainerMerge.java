package dev.fieldwise.yaml.internal.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Merges a map or a list entry by entry. It is written as a block if either side has it as one. */
record ContainerMerge(Sides<Holder> holders, MergeContext context, boolean isMap) {

    /** An entry, and those of its value. A base that is nothing yet has none. */
    private record Holder(Entry entry, @Nullable Container container) {
        List<Entry> entries() {
            return container == null ? List.of() : container.entries();
        }

        boolean isBlock() {
            return container instanceof Container.Block;
        }

        List<Object> blockLayout() {
            return List.of(indent(), entry.body().compact(), entry.body().inline());
        }

        int indent() {
            return ((Container.Block) requireNonNull(container)).indent();
        }

        Container.Frame frame() {
            return ((Container.Flow) requireNonNull(container)).frame();
        }
    }

    /** It is empty unless all three are containers of one sort that can be cut, though the base may be nothing yet. */
    static Optional<Entry> of(Sides<Entry> entries, MergeContext context) {
        JsonNode ours = entries.ours().value();
        Sides<Holder> holders =
                entries.map(entry -> new Holder(entry, entry.body().cut().get().orElse(null)));
        Predicate<Holder> isCut =
                holder -> holder.container != null && holder.entry.value().getNodeType() == ours.getNodeType();
        boolean isNew = entries.base().isAbsent() || entries.base().value().isNull();
        if (!isCut.test(holders.ours()) || !isCut.test(holders.theirs()) || !(isNew || isCut.test(holders.base()))) {
            return Optional.empty();
        }
        ContainerMerge merge = new ContainerMerge(holders, context, ours.isObject());
        return Optional.of(holders.ours().isBlock() || holders.theirs().isBlock() ? merge.block() : merge.flow());
    }

    private Entry block() {
        Holder layout = layoutGiver(Holder::isBlock, Holder::blockLayout);
        int column = holders.ours().entry.column() + layout.indent();
        Sides<List<Entry>> entries = holders.map(holder -> holder.entries().stream()
                .map(entry -> (holder.isBlock() ? entry : asBlockEntry(entry)).movedTo(column))
                .toList());
        List<Entry> merged = merge(Headings.apart(pair(entries), Entry.ABSENT));
        String lines = merged.stream().map(Entry::text).collect(joining());
        Entry.Body model = layout.entry.body();
        return holding(
                merged,
                merged.stream().allMatch(Entry::isAbsent)
                        ? Entry.Body.below(isMap ? " {}" : " []", lines)
                        : new Entry.Body(model.inline(), lines, model.compact(), Optional::empty));
    }

    private Entry flow() {
        // An empty collection says nothing about spacing.
        Container.Frame frame = layoutGiver(
                        holder -> !holder.isBlock() && !holder.entries().isEmpty(), Holder::frame)
                .frame();
        List<Entry> merged = merge(pair(holders.map(holder -> holder.entries().stream()
                .map(entry -> holder.isBlock() ? asFlowBase(entry) : entry.movedTo(frame.shiftFrom(holder.frame())))
                .toList())));
        return holding(
                merged,
                Entry.Body.inline(frame.around(
                        merged.stream().filter(entry -> !entry.isAbsent()).toList())));
    }

    /** Of the sides that have a layout to offer, the one that changed it, or else ours. */
    private Holder layoutGiver(Predicate<Holder> offers, Function<Holder, Object> layout) {
        if (!offers.test(holders.ours()) || !offers.test(holders.theirs())) {
            return offers.test(holders.theirs()) ? holders.theirs() : holders.ours();
        }
        return holders.get(offers.test(holders.base()) ? holders.map(layout).changer() : Side.OURS);
    }

    private Pairing<Entry> pair(Sides<List<Entry>> entries) {
        return isMap
                ? Pairing.of(entries, member -> Optional.of(member.name()), SequenceType.MEMBERS)
                : Pairing.ofItems(entries, context.structure());
    }

    private List<Entry> merge(Pairing<Entry> pairing) {
        return Interleaving.rows(pairing, Entry.ABSENT, context).stream()
                .map(row -> EntryMerge.of(row, context.at(row.id(), structureOf(row.versions()))))
                .toList();
    }

    private Structure structureOf(Sides<Entry> versions) {
        Entry named = versions.ours().isAbsent() ? versions.theirs() : versions.ours();
        if (named.isAbsent()) {
            return context.structure();
        }
        return isMap
                ? context.structure().member(named.name())
                : context.structure().item(named.value());
    }

    private Entry holding(List<Entry> merged, Entry.Body body) {
        ObjectNode map = JsonNodeFactory.instance.objectNode();
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        for (Entry entry : merged) {
            if (!entry.isAbsent() && isMap) {
                map.set(entry.name(), entry.value());
            } else if (!entry.isAbsent()) {
                list.add(entry.value());
            }
        }
        return holders.ours().entry.holding(isMap ? map : list, body);
    }

    private Entry asBlockEntry(Entry entry) {
        String lead = Comments.in(entry.lead()).stream()
                .map(comment -> comment + "\n")
                .collect(joining());
        Entry.Body body = new Entry.Body(
                " " + entry.body().inline().stripLeading(),
                "",
                false,
                entry.body().cut());
        return entry.withKey(isMap ? entry.key() : "-")
                .holding(entry.value(), body)
                .withComments(lead, entry.remark(), "");
    }

    /** Both sides turned a block into a flow, and none of its layout may come back. */
    private Entry asFlowBase(Entry entry) {
        return entry.withKey(isMap ? entry.key() : "").withComments("", entry.remark(), "");
    }
}
