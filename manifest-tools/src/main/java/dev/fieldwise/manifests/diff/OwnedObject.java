package dev.fieldwise.manifests.diff;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.FieldSet;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One state of an object, with the owners of each of its fields. */
final class OwnedObject {
    private static final FieldPath STRING_DATA = FieldPath.of("stringData");

    private final JsonNode object;
    private final Topology topology;
    private final Map<FieldPath, SortedMap<String, Owner>> owners = new LinkedHashMap<>();

    private final Set<ManagedEntry> unconverted = new LinkedHashSet<>();

    /**
     * It knows the owners of only those fields that may have others in the other state.
     *
     * @throws InvalidObjectException if its managedFields cannot be read
     */
    OwnedObject(JsonNode object, JsonNode otherState, Topology topology, ApplyHandler handler) {
        this.object = IndexedList.view(object);
        this.topology = topology;
        List<ManagedEntry> entries = ManagedFields.read(object);
        Optional<FieldSet> atStake = atStake(entries, otherState);
        for (ManagedEntry entry : entries) {
            List<FieldPath> paths = atStake.isPresent()
                    ? entry.fields().intersection(atStake.get()).paths()
                    : pathsOf(entry, handler);
            for (FieldPath path : paths) {
                owners.computeIfAbsent(path, unused -> new TreeMap<>())
                        .put(OwnershipChange.name(entry.owner()), entry.owner());
            }
        }
    }

    /** The fields that some owner has in only one of the states. It is empty if that cannot be told without converting. */
    private Optional<FieldSet> atStake(List<ManagedEntry> entries, JsonNode otherState) {
        List<ManagedEntry> others;
        try {
            others = ManagedFields.read(otherState);
        } catch (InvalidObjectException reportedForThatState) {
            return Optional.empty();
        }
        Map<Owner, FieldSet> differences = new HashMap<>();
        for (ManagedEntry entry :
                Stream.concat(entries.stream(), others.stream()).toList()) {
            differences.merge(
                    entry.owner(),
                    entry.fields(),
                    (one, other) -> one.minus(other).union(other.minus(one)));
        }
        String version = Target.of(object).apiVersion();
        return version.equals(Target.of(otherState).apiVersion())
                        && differences.keySet().stream()
                                .allMatch(owner -> owner.apiVersion().equals(version))
                ? Optional.of(differences.values().stream().reduce(FieldSet.EMPTY, FieldSet::union))
                : Optional.empty();
    }

    /** The fields of the later state that change hands, among those that count. Losses come first. */
    List<OwnershipChange> handoversTo(OwnedObject later, Predicate<FieldPath> counts) {
        Map<List<Set<String>>, List<FieldPath>> groups = Stream.concat(
                        owners.keySet().stream(), later.owners.keySet().stream())
                .distinct()
                .filter(path ->
                        !ownersOf(path).keySet().equals(later.ownersOf(path).keySet()))
                .filter(path -> later.has(path) && counts.test(path))
                .collect(groupingBy(
                        path -> List.of(
                                ownersOf(path).keySet(), later.ownersOf(path).keySet()),
                        LinkedHashMap::new,
                        toList()));
        return groups.values().stream()
                .map(paths -> new OwnershipChange(
                        List.copyOf(ownersOf(paths.get(0)).values()),
                        List.copyOf(later.ownersOf(paths.get(0)).values()),
                        worthNaming(paths)))
                .sorted(comparing(handover -> !handover.isLoss()))
                .toList();
    }

    /** What to say of the entries that differ in the later state, and whose fields cannot be told. */
    List<Finding> unseenHandoversTo(OwnedObject later, Code code) {
        return Stream.concat(unconverted.stream(), later.unconverted.stream())
                .filter(entry -> !unconverted.contains(entry) || !later.unconverted.contains(entry))
                .map(entry -> "the fields of " + OwnershipChange.name(entry.owner()) + " are recorded in "
                        + entry.owner().apiVersion()
                        + " and cannot be converted, so what it gains or loses is not shown")
                .distinct()
                .map(message -> new Finding(Diagnostic.of(code, message), null, Target.of(object)))
                .toList();
    }

    /** Whether an owner of a path here no longer owns it in the later state. */
    boolean losesOwner(FieldPath path, OwnedObject later) {
        return !later.ownersOf(path).keySet().containsAll(ownersOf(path).keySet());
    }

    /** The value of a field, or a missing node. What is owned under a Secret's stringData is stored under its data. */
    JsonNode valueAt(FieldPath path) {
        boolean isSecretText = path.parent().equals(STRING_DATA)
                && object.path("kind").asText().equals("Secret");
        return topology.locate(object, isSecretText ? FieldPath.of("data").child(lastOf(path)) : path)
                .map(object::at)
                .orElse(MissingNode.getInstance());
    }

    /** Whether a field is a map or a list that only holds other fields. */
    boolean isMereContainer(FieldPath path) {
        JsonNode value = valueAt(path);
        Topology below = topology;
        for (PathElement step : path.elements()) {
            below = below.below(step);
        }
        return lastOf(path) instanceof PathElement.Member && !value.isEmpty() && below.isGranular(value);
    }

    private boolean has(FieldPath path) {
        return !valueAt(path).isMissingNode();
    }

    private Map<String, Owner> ownersOf(FieldPath path) {
        return owners.getOrDefault(path, Collections.emptySortedMap());
    }

    /** In the object's version. Converting is slow, and needed only where a version names its fields otherwise. */
    private List<FieldPath> pathsOf(ManagedEntry entry, ApplyHandler handler) {
        List<FieldPath> paths = entry.fields().paths();
        if (entry.owner().apiVersion().equals(Target.of(object).apiVersion())
                || paths.stream().allMatch(this::has)) {
            return paths;
        }
        try {
            FieldOwners converted = handler.owners(object, Subresource.NONE);
            if (converted.unconverted().contains(entry.owner())) {
                unconverted.add(entry);
            }
            return topology.fieldsOf(ManagedFields.with(object, List.of())).paths().stream()
                    .filter(path -> converted.of(path).contains(entry.owner()))
                    .toList();
        } catch (RefusedException | InvalidObjectException unconvertible) {
            return paths;
        }
    }

    /** A key goes without saying beside its item, and a map or an item beside a field in it. */
    private static List<FieldPath> worthNaming(List<FieldPath> paths) {
        Set<FieldPath> all = Set.copyOf(paths);
        List<FieldPath> named = paths.stream()
                .filter(path -> !(all.contains(path.parent())
                        && lastOf(path.parent()) instanceof PathElement.KeyedItem item
                        && lastOf(path) instanceof PathElement.Member member
                        && item.key().has(member.name())))
                .toList();
        Set<FieldPath> ancestors = named.stream()
                .flatMap(path -> Stream.iterate(path.parent(), above -> !above.isRoot(), FieldPath::parent))
                .collect(toSet());
        return named.stream().filter(path -> !ancestors.contains(path)).toList();
    }

    private static PathElement lastOf(FieldPath path) {
        return path.elements().get(path.elements().size() - 1);
    }

    /** The fields that {@code --ignore} leaves, in this state and another. */
    Predicate<FieldPath> notIgnored(ObjectComparison comparing, OwnedObject other) {
        Set<FieldPath> roots = comparing.ignoredIn(object, other.object, topology);
        return path -> !roots.contains(FieldPath.ROOT)
                && Stream.iterate(path, above -> !above.isRoot(), FieldPath::parent)
                        .noneMatch(roots::contains);
    }
}
