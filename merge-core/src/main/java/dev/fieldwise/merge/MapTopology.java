package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The topology of a map. Its members are <i>named fields</i> if they are declared, and otherwise <i>map keys</i>. */
public final class MapTopology extends Topology {
    private final Map<String, Slot> fields = new HashMap<>();
    private final Map<String, Slot> fieldsByToken = new HashMap<>();
    private final @Nullable Topology otherKeys;
    private final boolean atomic;

    MapTopology(Map<String, ? extends Topology> fields, @Nullable Topology otherKeys, boolean atomic) {
        this(fields, Set.of(), otherKeys, atomic);
    }

    /** {@code mapKeys} are those of the fields that are owned as map keys are, though each has its own topology. */
    MapTopology(
            Map<String, ? extends Topology> fields, Set<String> mapKeys, @Nullable Topology otherKeys, boolean atomic) {
        fields.forEach((name, topology) ->
                this.fields.put(name, new Slot(Tokens.ofMember(name), topology, !mapKeys.contains(name))));
        this.fields.values().forEach(slot -> fieldsByToken.put(slot.token, slot));
        this.otherKeys = otherKeys;
        this.atomic = atomic;
    }

    /** This map as one leaf. */
    public MapTopology atomic() {
        return new MapTopology(declaredFields(), otherKeys, true);
    }

    /** This map, also taking keys that it does not declare. */
    public MapTopology withOtherKeys(Topology values) {
        return new MapTopology(declaredFields(), values, atomic);
    }

    /** This map with those of the given fields that it would otherwise forbid. */
    MapTopology allowing(Map<String, Topology> more) {
        if (otherKeys != null) {
            return this;
        }
        Map<String, Topology> all = declaredFields();
        more.forEach(all::putIfAbsent);
        return new MapTopology(all, null, atomic);
    }

    /** This map with another topology for each member. */
    MapTopology withMembers(UnaryOperator<Topology> change) {
        Map<String, Topology> changed = declaredFields();
        changed.replaceAll((name, topology) -> change.apply(topology));
        return new MapTopology(changed, otherKeys == null ? null : change.apply(otherKeys), atomic);
    }

    boolean isAtomic() {
        return atomic;
    }

    /** Whether nothing at all is declared about the members. */
    boolean isUndeclared() {
        Topology values = otherKeys == null ? null : otherKeys.resolved();
        return fields.isEmpty()
                && values != UntypedTopology.OPAQUE
                && (values instanceof UntypedTopology || values == ScalarTopology.ANY);
    }

    /** The topology of this member, or null if it is forbidden. */
    @Nullable
    Topology find(String name) {
        return topologyOf(fields.get(name));
    }

    /** The same by the member's token. */
    @Nullable
    Topology findByToken(String token) {
        return topologyOf(fieldsByToken.get(token));
    }

    private @Nullable Topology topologyOf(@Nullable Slot field) {
        return field != null ? field.topology() : otherKeys == null ? null : otherKeys.resolved();
    }

    /** The slot of a member of a value that is known to fit. */
    Slot slot(String name) {
        Slot field = fields.get(name);
        return field != null ? field : new Slot(Tokens.ofMember(name), requireNonNull(otherKeys, name), false);
    }

    private Map<String, Topology> declaredFields() {
        Map<String, Topology> declared = new HashMap<>();
        fields.forEach((name, slot) -> declared.put(name, slot.declared));
        return declared;
    }

    /** The place of one member. */
    record Slot(String token, Topology declared, boolean named) {
        Topology topology() {
            return declared.resolved();
        }
    }
}
