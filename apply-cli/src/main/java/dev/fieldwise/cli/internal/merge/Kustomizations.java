package dev.fieldwise.cli.internal.merge;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.Kind;
import java.util.Map;
import java.util.Set;

/** What is known of kustomize's own file, for which no cluster has a schema. */
final class Kustomizations {
    private static final Set<String> FILE_NAMES = Set.of("kustomization.yaml", "kustomization.yml", "Kustomization");

    static final Topology TOPOLOGY = topology();

    private Kustomizations() {}

    /** kustomize does without the {@code apiVersion} and the {@code kind}. Flux has a kind of the same name. */
    static boolean isOne(Target target, String file) {
        if (!target.apiVersion().isEmpty()) {
            return Kind.groupOf(target.apiVersion()).equals("kustomize.config.k8s.io");
        }
        return target.kind().isEmpty()
                ? FILE_NAMES.contains(file.replaceFirst("(?s).*[/\\\\]", ""))
                : target.kind().equals("Kustomization");
    }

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
