package dev.fieldwise.merge;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How the parts of a value are owned and merged. A <i>leaf</i> (a scalar, an atomic list or an atomic map) is owned,
 * replaced and compared whole. The members and items of anything else are on their own.
 *
 * <p>A topology usually comes from a schema. It can also be built here:
 *
 * <pre>{@code
 * Topology port = Topology.struct(Map.of("port", Topology.number(), "protocol", Topology.string()));
 * Topology spec = Topology.struct(Map.of(
 *         "ports", Topology.keyedList(port, "port", "protocol").withDefault("protocol", TextNode.valueOf("TCP")),
 *         "tags", Topology.set(Topology.string())));
 * }</pre>
 */
public abstract sealed class Topology
        permits ScalarTopology, MapTopology, ListTopology, UntypedTopology, DeferredTopology {
    Topology() {}

    /** Any string. */
    public static Topology string() {
        return ScalarTopology.STRING;
    }

    /** Any number, whole or not. */
    public static Topology number() {
        return ScalarTopology.NUMBER;
    }

    /** True or false. */
    public static Topology bool() {
        return ScalarTopology.BOOLEAN;
    }

    /** A string, a number or a boolean. */
    public static Topology anyScalar() {
        return ScalarTopology.ANY;
    }

    /** A map of these named fields and no others. */
    public static MapTopology struct(Map<String, ? extends Topology> fields) {
        return new MapTopology(fields, null, false);
    }

    /** A map with any keys. */
    public static MapTopology map(Topology values) {
        return new MapTopology(Map.of(), values, false);
    }

    /** A list that is one leaf. */
    public static Topology atomicList(Topology items) {
        return ListTopology.atomic(items);
    }

    /** A list of scalars, each known by its value. */
    public static Topology set(Topology items) {
        return ListTopology.associative(items, List.of());
    }

    /** A list of maps, each known by one or more key fields. */
    public static ListTopology keyedList(Topology items, String... keys) {
        if (keys.length == 0) {
            throw new IllegalArgumentException("a keyed list needs a key field");
        }
        return ListTopology.associative(items, List.of(keys));
    }

    /** Any value. Scalars and lists are leaves, and maps are granular at every depth. */
    public static Topology freeForm() {
        return UntypedTopology.FREE_FORM;
    }

    /** Any value. Scalars and lists are leaves, and a map is as given. */
    public static Topology untyped(MapTopology asMap) {
        return new UntypedTopology(asMap);
    }

    /** Any value, as one leaf. */
    public static Topology opaque() {
        return UntypedTopology.OPAQUE;
    }

    /** A topology that is not made until it is needed, so that types can refer to each other. */
    public static Topology deferred(Supplier<? extends Topology> target) {
        return new DeferredTopology(target);
    }

    /** A topology that contains itself: the function is handed a stand-in for its own result. */
    static Topology recursive(Function<Topology, ? extends Topology> definition) {
        Topology[] result = new Topology[1];
        result[0] = definition.apply(deferred(() -> result[0]));
        return result[0];
    }

    /**
     * The paths that an applier of this value would own.
     *
     * @throws InvalidObjectException if the value does not fit
     */
    public final FieldSet fieldsOf(JsonNode value) {
        Fit.require(this, value, Subject.OBJECT);
        return FieldCollector.applied(resolved(), value);
    }

    /**
     * What differs between two values.
     *
     * @throws InvalidObjectException if one does not fit
     */
    public final Comparison compare(JsonNode before, JsonNode after) {
        Fit.require(this, before, Subject.OBJECT);
        Fit.require(this, after, Subject.OBJECT);
        return Comparer.compare(resolved(), before, after);
    }

    /**
     * Lays a config over a live value, with no regard for ownership and no pruning.
     *
     * @throws InvalidObjectException if one does not fit, or the config repeats an item
     */
    public final JsonNode merge(JsonNode live, JsonNode config) {
        Fit.require(this, live, Subject.LIVE);
        Fit.require(this, config, Subject.CONFIG);
        return Merger.merge(resolved(), live, config).deepCopy();
    }

    /** Where a path leads in this value, if anywhere. Of repeated items it finds the first. */
    public final Optional<JsonPointer> locate(JsonNode value, FieldPath path) {
        return Locator.locate(resolved(), value, path);
    }

    /** The path of a place in this value. It names items by key or value wherever they have one to themselves. */
    public final FieldPath pathOf(JsonNode value, JsonPointer place) {
        return Locator.pathOf(resolved(), value, place);
    }

    /** The topology of a member or an item. What this one does not describe is free-form. */
    public final Topology below(PathElement element) {
        if (element instanceof PathElement.Member member) {
            MapTopology map = resolved().asMap();
            return Objects.requireNonNullElse(map == null ? null : map.find(member.name()), freeForm());
        }
        ListTopology list = resolved().asList();
        return list == null ? freeForm() : list.items();
    }

    /** Whether the members or items of this value are on their own. If not, it is a leaf, or does not fit. */
    public final boolean isGranular(JsonNode value) {
        return value.isContainerNode() && !resolved().isLeaf(value);
    }

    /** What an item of this set or keyed list is known by, if it has what that takes. */
    public final Optional<PathElement> identityOf(JsonNode item) {
        ListTopology list = resolved().granularList();
        return list != null && list.identifies(item) ? Optional.of(list.element(item)) : Optional.empty();
    }

    // The walkers ask the next three at every node, where a virtual call would cost more than the answer.

    /** This topology, or the one that it stands in for. The walkers see only resolved ones. */
    final Topology resolved() {
        return this instanceof DeferredTopology deferred ? deferred.target() : this;
    }

    /** The topology of this value if it is a map, or null if it may not be one. */
    final @Nullable MapTopology asMap() {
        return this instanceof MapTopology map
                ? map
                : this instanceof UntypedTopology untyped ? untyped.ofMaps() : null;
    }

    /** The topology of this value if it is a list, or null if it may not be one. */
    final @Nullable ListTopology asList() {
        return this instanceof ListTopology list
                ? list
                : this instanceof UntypedTopology ? UntypedTopology.OF_LISTS : null;
    }

    final @Nullable MapTopology granularMap() {
        MapTopology map = asMap();
        return map == null || map.isAtomic() ? null : map;
    }

    final @Nullable ListTopology granularList() {
        ListTopology list = asList();
        return list == null || list.isAtomic() ? null : list;
    }

    /** Whether this value is owned whole. Where a granular container may stand, null counts as an empty one. */
    final boolean isLeaf(JsonNode value) {
        if (value instanceof ObjectNode) {
            return granularMap() == null;
        }
        if (value instanceof ArrayNode) {
            return granularList() == null;
        }
        return !(value instanceof NullNode) || (granularMap() == null && granularList() == null);
    }
}
