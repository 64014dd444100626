package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Prunes in the version of the applier's previous entry, counting the claims of other versions one after another. */
final class PruneRounds {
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

    private static FieldSet pathsIn(Versions versions, ObjectNode object, String version) {
        return FieldCollector.applied(versions.topology(version), versions.fitted(object, version, Subject.OBJECT));
    }
}
