package dev.fieldwise.manifests.internal.merge;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.merge.Topology;
import java.util.Map;

/** What is known of kustomize's own file, for which no cluster has a schema. */
final class Kustomizations {
    static final Topology TOPOLOGY = topology();

    private Kustomizations() {}

    private static Topology topology() {
        Topology byValue = Topology.set(Topology.string());
        Topology entry = Topology.map(Topology.freeForm());
        Topology byName = Topology.keyedList(entry, "name");
        Topology generators =
                Topology.keyedList(entry, "name", "namespace").withDefault("namespace", TextNode.valueOf(""));
        return Topology.struct(Map.of(
                "resources", byValue,
                "components", byValue,
                "bases", byValue,
                "crds", byValue,
                "images", byName,
                "replicas", byName,
                "configMapGenerator", generators,
                "secretGenerator", generators));
    }
}
