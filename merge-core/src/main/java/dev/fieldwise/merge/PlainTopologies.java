package dev.fieldwise.merge;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Turns a topology into that of a plain resource: keys are exact, and a scalar fits after its type has changed. */
final class PlainTopologies {
    private final Map<Topology, Topology> converted = new ConcurrentHashMap<>();

    Topology of(Topology topology) {
        return converted.computeIfAbsent(topology, unused -> Topology.deferred(() -> convert(topology.resolved())));
    }

    private Topology convert(Topology topology) {
        if (topology == UntypedTopology.FREE_FORM
                || topology == UntypedTopology.OPAQUE
                || topology == ScalarTopology.ANY) {
            return topology;
        }
        if (topology instanceof ListTopology list) {
            return list.exact(of(list.items()));
        }
        MapTopology map = topology.asMap();
        if (map == null) {
            return ScalarTopology.UNCHECKED;
        }
        return topology instanceof MapTopology
                ? map.withMembers(this::of)
                : new UntypedTopology(map.withMembers(this::of));
    }
}
