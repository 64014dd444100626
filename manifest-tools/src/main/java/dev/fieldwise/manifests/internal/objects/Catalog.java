package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.model.Code;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the schemas of documents, and says once of each kind that has none. */
public final class Catalog {
    private final Schemas schemas;
    private final Consumer<Finding> findings;
    private final Map<Document, JsonNode> indexed = new HashMap<>();
    private final Map<Document, Mask> masks = new HashMap<>();

    public Catalog(Schemas schemas, Consumer<Finding> findings) {
        this.schemas = schemas;
        this.findings = findings;
    }

    /** What a report calls a document, which need not be an object. */
    public static String label(Target target) {
        return target.kind().isEmpty() ? "the document" : target.toString().strip();
    }

    public Schemas schemas() {
        return schemas;
    }

    public Optional<KindVersion> versionOf(Target target) {
        return schemas.find(target.apiVersion(), target.kind())
                .map(kind -> kind.versions().get(target.apiVersion()));
    }

    /** Where a path, or else its nearest ancestor, stands in a document. */
    public Position positionOf(FieldPath path, Document document) {
        return positionOf(path, document, topologyIn(document));
    }

    /** The same where another document tells the topology. */
    public Position positionOf(FieldPath path, Document document, Topology topology) {
        return topology.locate(indexed(document), path)
                .map(document::position)
                .orElseGet(() -> positionOf(path.parent(), document, topology));
    }

    /** A problem with its file, line and object. */
    public String describe(Problem problem, Document document) {
        return positionOf(problem.path(), document) + ": " + label(Target.of(document.value())) + ": "
                + maskOf(document).over(problem);
    }

    /** For errors and warnings, which show no credential under any flag. */
    public Mask maskOf(Document document) {
        return masks.computeIfAbsent(document, unused -> Mask.of(schemas, List.of(document.value())));
    }

    public Optional<JsonPointer> locate(FieldPath path, Document document) {
        return topologyIn(document).locate(indexed(document), path);
    }

    private Topology topologyIn(Document document) {
        return quietTopologyOf(Target.of(document.value()));
    }

    private JsonNode indexed(Document document) {
        return indexed.computeIfAbsent(document, unused -> IndexedList.view(document.value()));
    }

    /**
     * The target in the namespace that it stands for. The scope of a kind with no schema is unknown, so its objects go to
     * {@code default} only if they say so.
     */
    public Target placed(Target target, String fallback) {
        Optional<Boolean> namespaced =
                schemas.find(target.apiVersion(), target.kind()).map(Kind::namespaced);
        String namespace = target.namespace().isEmpty() ? fallback : target.namespace();
        if (namespaced.isEmpty()) {
            return target.inNamespace(namespace);
        }
        return target.inNamespace(!namespaced.get() ? "" : namespace.isEmpty() ? "default" : namespace);
    }

    /** Whether a CRD could bring this kind. A group of Kubernetes' own takes none, and nor does one without a dot. */
    public boolean takesCrds(Target target) {
        String group = Kind.groupOf(target.apiVersion());
        return group.contains(".")
                && schemas.kinds().stream()
                        .noneMatch(kind -> kind.builtIn() && kind.group().equals(group));
    }

    /** Says that the cluster lacks a kind. */
    public String lackOf(Target target) {
        return "the cluster does not serve " + ClusterState.kindOf(target)
                + (takesCrds(target)
                        ? "; if its CRD is not installed yet, add that to the manifests or pass it with --schema"
                        : hintFor(target));
    }

    /** What may have been meant by a kind that is not there, as the end of a message. */
    public String hintFor(Target target) {
        return schemas.kinds().stream()
                .filter(kind -> kind.name().equals(target.kind()))
                .findFirst()
                .map(kind -> kind.versions().containsKey(target.apiVersion())
                        ? ""
                        : "; did you mean "
                                + String.join(" or ", kind.versions().keySet()) + "?")
                .orElseGet(() -> Spelling.didYouMean(target.kind(), schemas.kindNames()));
    }

    /** The schema's topology, or else with a warning what the managedFields of some states of the object imply. */
    public Topology topologyOf(Target target, JsonNode... states) {
        if (versionOf(target).isEmpty() && !target.kind().isEmpty()) {
            findings.accept(Finding.of(
                    Code.UNKNOWN_KIND,
                    "there is no schema for " + target.kind() + " in " + target.apiVersion()
                            + (tracked(target, states).isEmpty()
                                    ? ", so it is taken as free-form: each of its lists is one value"
                                    : ", so its managedFields stand in: a list that they do not describe is one value")
                            + Spelling.didYouMean(target.kind(), schemas.kindNames())));
        }
        return quietTopologyOf(target, states);
    }

    /** The same with no warning. */
    public Topology quietTopologyOf(Target target, JsonNode... states) {
        return versionOf(target).map(KindVersion::topology).orElseGet(() -> {
            List<JsonNode> tracked = tracked(target, states);
            return tracked.isEmpty()
                    ? Topology.freeForm()
                    : ManagedFields.impliedTopology(
                            tracked, schemas.topology("v1", "ConfigMap").below(new PathElement.Member("metadata")));
        });
    }

    private static List<JsonNode> tracked(Target target, JsonNode... states) {
        return Stream.of(states)
                .filter(state -> !state.at("/metadata/managedFields").isEmpty()
                        && Target.of(state).apiVersion().equals(target.apiVersion()))
                .toList();
    }
}
