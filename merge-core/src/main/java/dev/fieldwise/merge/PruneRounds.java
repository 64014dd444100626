package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Prunes in the version of the applier's previous entry, counting the claims of other versions one after another. */
final class PruneRounds {
    private static final FieldPath METADATA = FieldPath.of("metadata");

    private PruneRounds() {}

    /** The claims begin with the applier's new entry, whose version the merged object and the result are in. */
    static ObjectNode prune(Versions versions, ObjectNode merged, ManagedEntry previous, List<ManagedEntry> claimants) {
        String requested = claimants.get(0).owner().apiVersion();
        String own = previous.owner().apiVersion();
        Map<String, List<FieldSet>> claimsByVersion = new LinkedHashMap<>();
        for (ManagedEntry entry : claimants) {
            claimsByVersion
                    .computeIfAbsent(entry.owner().apiVersion(), unused -> new ArrayList<>())
                    .add(entry.fields());
        }
        Topology topology = versions.topology(own);
        FieldSet claims = FieldSet.unionOf(Objects.requireNonNullElse(claimsByVersion.remove(own), List.of()));
        if (claimsByVersion.isEmpty()) {
            return Pruner.MINE.prune(topology, merged, previous.fields(), claims);
        }

        List<ManagedEntry> involved =
                Stream.concat(Stream.of(previous), claimants.stream()).toList();
        if (!involved.stream().allMatch(entry -> versions.convertsFor(entry, requested, merged, merged))) {
            // The server would send its webhook an object with no metadata, and then refuse the answer.
            if (previous.fields().reaches(METADATA) && !claims.reaches(METADATA)) {
                ManagedEntry foreign = involved.stream()
                        .filter(entry -> !entry.owner().apiVersion().equals(requested))
                        .findFirst()
                        .orElseThrow();
                throw new UnconvertibleException(foreign.owner(), requested);
            }
            return withoutConverting(versions.topology(requested), requested, merged, involved);
        }

        // Paths cannot be converted, but objects can: so each round hands on the part of the object that is claimed.
        ObjectNode whole = versions.fitted(merged, own, Subject.OBJECT);
        ObjectNode claimed = Pruner.UNCLAIMED.prune(topology, whole, previous.fields(), claims);
        for (Map.Entry<String, List<FieldSet>> round : claimsByVersion.entrySet()) {
            String version = round.getKey();
            FieldSet soFar = pathsIn(versions, claimed, version).union(FieldSet.unionOf(round.getValue()));
            ObjectNode converted = versions.fitted(merged, version, Subject.OBJECT);
            claimed = Pruner.UNCLAIMED.prune(versions.topology(version), converted, FieldSet.ONLY_SELF, soFar);
        }
        ObjectNode pruned = Pruner.MINE.prune(topology, whole, previous.fields(), pathsIn(versions, claimed, own));
        return versions.fitted(pruned, requested, Subject.OBJECT);
    }

    /**
     * Prunes as if the applier had owned all that it may have, and other versions claimed nothing beyond the metadata. The result
     * stands if it depends on neither. The applier's previous entry comes first.
     */
    private static ObjectNode withoutConverting(
            Topology topology, String version, ObjectNode merged, List<ManagedEntry> entries) {
        Predicate<ManagedEntry> isCurrent = entry -> entry.owner().apiVersion().equals(version);
        List<FieldSet> known = entries.stream()
                .map(entry -> isCurrent.test(entry) ? entry.fields() : new ForeignEntry(entry).inMetadata())
                .toList();
        FieldSet mine = known.get(0);
        if (!isCurrent.test(entries.get(0))) {
            ObjectNode atStake = JsonValues.shallowCopy(merged)
                    .retain(new ForeignEntry(entries.get(0))
                            .membersAtStake(merged)
                            .toList());
            mine = mine.union(FieldCollector.everyNode(topology, atStake).withSelf(false));
        }
        ObjectNode pruned = Pruner.MINE.prune(topology, merged, mine, FieldSet.unionOf(known.subList(1, known.size())));
        entries.stream()
                .filter(isCurrent.negate())
                .forEach(entry -> new ForeignEntry(entry).requireUntouched(merged, pruned, version));
        return pruned;
    }

    private static FieldSet pathsIn(Versions versions, ObjectNode object, String version) {
        return FieldCollector.applied(versions.topology(version), versions.fitted(object, version, Subject.OBJECT));
    }
}
