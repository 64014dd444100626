package dev.fieldwise.manifests.merge;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.kustomize.KustomizeConfigs;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Definitions;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.model.Code;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.internal.merge.Copies;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The schemas that a merge goes by. A CRD in the file itself is read only when an object of its kind is. */
final class KnownKinds {
    private static final Topology KUSTOMIZATION = kustomization();

    private final Schemas given;
    private final Copies copies;
    private final String file;
    private final Consumer<Finding> findings;
    private final Map<Target, Schemas> byType = new LinkedHashMap<>();

    private final Map<Schemas, ApplyHandler> handlers = new HashMap<>();

    KnownKinds(Schemas given, Copies copies, String file, Consumer<Finding> findings) {
        this.given = given;
        this.copies = copies;
        this.file = file;
        this.findings = findings;
    }

    Optional<Topology> topologyOf(Target target) {
        return KustomizeConfigs.isKustomization(target, file)
                ? Optional.of(KUSTOMIZATION)
                : new Catalog(schemasFor(target)).versionOf(target).map(KindVersion::topology);
    }

    ApplyHandler handlerFor(Target target) {
        return handlers.computeIfAbsent(schemasFor(target), ApplyHandler::of);
    }

    Schemas schemasFor(Target target) {
        return byType.computeIfAbsent(new Target(target.apiVersion(), target.kind(), "", ""), type -> {
            if (type.kind().isEmpty()
                    || Schemas.kubernetes(given.kubernetesRelease())
                            .find(type.apiVersion(), type.kind())
                            .isPresent()) {
                return given;
            }
            List<String> words = List.of("CustomResourceDefinition", Kind.groupOf(type.apiVersion()), type.kind());
            return Definitions.add(copies.mentioning(words), given, crd -> {}, findings);
        });
    }

    /** Names each kind that was met and has no schema. */
    void warnOfUnknown() {
        for (Target type : List.copyOf(byType.keySet())) {
            if (!type.kind().isEmpty() && topologyOf(type).isEmpty()) {
                findings.accept(Finding.of(
                        Code.UNKNOWN_KIND,
                        "there is no schema for " + type.kind() + " in " + type.apiVersion()
                                + ", so its items are matched by name or by likeness, and the result is not validated"
                                + Spelling.didYouMean(type.kind(), given.kindNames())));
            }
        }
    }

    /** What is known of kustomize's own file, for which no cluster has a schema. */
    private static Topology kustomization() {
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
