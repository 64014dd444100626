package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.yaml.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns the CRDs among documents into schemas. */
public final class Definitions {
    private Definitions() {}

    /** The bundled kinds with the clusters' on top. */
    static Schemas of(ReleaseChoice release, Snapshots snapshots) {
        Schemas schemas = Schemas.kubernetes(release.bundled().toString());
        for (ClusterState cluster : snapshots.all()) {
            for (JsonNode schema : cluster.schemas()) {
                try {
                    if (!release.overridesCluster() || !describesBuiltInKinds(schema)) {
                        schemas = schemas.with(schema);
                    }
                } catch (InvalidSchemaException broken) {
                    throw new BadInputException(
                            ("the cluster's schema " + Target.of(schema).name()).strip() + " cannot be used: "
                                    + broken.faults().get(0));
                }
            }
        }
        return schemas;
    }

    /** The documents of CRDs and of aggregated APIs have other titles. */
    private static boolean describesBuiltInKinds(JsonNode schema) {
        return schema.at("/info/title").asText().equals("Kubernetes");
    }

    /** Why a manifest that is a CRD cannot serve as a schema. One that a cluster takes can still be past our limits. */
    public static List<Diagnostic> faultsOf(JsonNode manifest, Schemas schemas) {
        try {
            if (definesKind(manifest)) {
                schemas.with(manifest);
            }
            return List.of();
        } catch (InvalidSchemaException broken) {
            return broken.faults().stream()
                    .map(fault -> Diagnostic.of(
                            Code.INVALID_OBJECT, Topology.freeForm().pathOf(manifest, fault.place()), fault.message()))
                    .toList();
        }
    }

    /** A config that sets only some fields of a CRD defines no kind. */
    private static boolean definesKind(JsonNode manifest) {
        return Schemas.isSchemaDocument(manifest) && manifest.path("spec").has("versions");
    }

    private static List<Document> among(List<Document> inputs) {
        return inputs.stream().filter(input -> definesKind(input.value())).toList();
    }

    /** Adds the CRDs among some documents, and warns of each that is broken. */
    public static Schemas add(
            List<Document> inputs, Schemas known, Consumer<Document> added, Consumer<Finding> findings) {
        Schemas schemas = known;
        for (Document input : among(inputs)) {
            try {
                schemas = schemas.with(input);
                added.accept(input);
            } catch (InvalidSchemaException broken) {
                findings.accept(Finding.at(
                        input.position(),
                        Code.UNUSABLE_CRD,
                        "this CRD is not used as a schema: " + broken.faults().get(0)));
            }
        }
        return schemas;
    }

    /** Warns of each CRD that gives way to a later and different one of its name. */
    static void compare(List<Document> usable, Consumer<Finding> findings) {
        List<Document> crds = among(usable);
        Map<String, Document> lastByName = new HashMap<>();
        crds.forEach(crd -> lastByName.put(Target.of(crd.value()).name(), crd));
        for (Document crd : crds) {
            Target target = Target.of(crd.value());
            Document used = lastByName.getOrDefault(target.name(), crd);
            if (used != crd && !defineAlike(crd, used)) {
                String message = "this CRD differs from the one of the same name at " + used.position()
                        + ", which is the one that is used";
                findings.accept(new Finding(Diagnostic.of(Code.CONFLICTING_CRDS, message), crd.position(), target));
            }
        }
    }

    /** The rest of a CRD has no bearing on its objects, and a cluster fills some of it in. */
    private static boolean defineAlike(Document one, Document other) {
        return Stream.of("/spec/versions", "/spec/scope", "/spec/names/kind")
                .allMatch(part -> one.value().at(part).equals(other.value().at(part)));
    }
}
