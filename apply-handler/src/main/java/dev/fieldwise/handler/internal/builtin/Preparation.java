package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.typed.RecordType;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What happens to a built-in object between ownership and validation, so that nobody owns it. */
final class Preparation {
    static final String TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

    private Preparation() {}

    /** What the status endpoint does not take from a request. It takes all else, metadata too. */
    static List<String> fixedThroughStatus(Kind kind) {
        return switch (kind.name()) {
            case "Deployment" -> List.of("/spec", "/metadata/labels");
            case "Pod" -> List.of("/spec", "/metadata/ownerReferences");
            default -> List.of("/spec");
        };
    }

    static void prepare(Kind kind, RecordType type, Revision revision, Consumer<String> warnings) {
        ObjectNode object = revision.object();
        if (revision.throughStatus()) {
            for (String fixed : fixedThroughStatus(kind)) {
                JsonPointer place = JsonPointer.compile(fixed);
                Members.copy(
                        place.last().getMatchingProperty(),
                        revision.before().at(place.head()),
                        object.withObject(place.head()));
            }
            if (kind.name().equals("Pod")) {
                Members.putDefault(
                        object.withObjectProperty("status"),
                        "qosClass",
                        revision.before().at("/status/qosClass"));
            }
        } else if (revision.version().hasStatus()
                && !(revision.isCreation() && kind.name().equals("Node"))) {
            Members.copy("status", revision.isCreation() ? type.zero() : revision.before(), object);
        }
        DisabledFields.drop(type, revision, warnings);
        if (!revision.throughStatus()) {
            prepareKind(kind.name(), revision);
            boolean annotationsCount = kind.name().equals("Deployment") && changes(revision, "/metadata/annotations");
            if (annotationsCount
                    || alwaysDiffers(kind, revision)
                    || !Amounts.equal(specOf(object), specOf(revision.before()))) {
                revision.nextGeneration();
            }
        }
    }

    /** A NetworkPolicy tells an empty list from the none that is stored, so with {@code ingress: []} every write is a change. */
    static boolean alwaysDiffers(Kind kind, Revision revision) {
        JsonNode spec = revision.request().path("spec");
        return kind.name().equals("NetworkPolicy")
                && Stream.of(
                                "ingress",
                                "egress",
                                "from",
                                "to",
                                "ports",
                                "except",
                                "matchLabels",
                                "matchExpressions",
                                "values")
                        .flatMap(name -> spec.findValues(name).stream())
                        .anyMatch(value -> value.isContainerNode() && value.isEmpty());
    }

    static void recordStorageVersion(ObjectNode crd) {
        crd.at("/spec/versions")
                .valueStream()
                .filter(version -> version.path("storage").booleanValue())
                .limit(1)
                .forEach(version -> Members.include(
                        crd.withObjectProperty("status"), "storedVersions", Members.text(version, "name")));
    }

    /** Some kinds have their spec at the top. */
    private static JsonNode specOf(JsonNode object) {
        return JsonValues.shallowCopy(object).without(List.of("metadata", "status"));
    }

    private static boolean changes(Revision revision, String pointer) {
        return !Amounts.equal(revision.object().at(pointer), revision.before().at(pointer));
    }

    private static void prepareKind(String kind, Revision revision) {
        ObjectNode object = revision.object();
        switch (kind) {
            case "Pod" -> Pods.prepare(revision);
            case "Service" -> Services.prepare(revision);
            case "Job" -> Jobs.prepare(revision);
            case "DaemonSet" -> countTemplates(revision);
            case "ServiceAccount" -> Members.maps(object.path("secrets")).forEach(secret -> secret.retain("name"));
            case "CustomResourceDefinition" -> recordStorageVersion(object);
            case "Namespace" -> {
                if (revision.isCreation()) {
                    Members.include(object.withObjectProperty("spec"), "finalizers", "kubernetes");
                } else {
                    Members.copy("spec", revision.before(), object);
                }
            }
            case "PersistentVolume" -> {
                if (revision.isCreation()) {
                    Members.include(revision.metadata(), "finalizers", "kubernetes.io/pv-protection");
                    object.withObjectProperty("status")
                            .put("lastPhaseTransitionTime", Timestamps.print(revision.now()));
                }
            }
            case "PersistentVolumeClaim" -> {
                if (revision.isCreation()) {
                    Members.include(revision.metadata(), "finalizers", "kubernetes.io/pvc-protection");
                }
                mirrorDataSource(object.withObjectProperty("spec"));
            }
            default -> {}
        }
    }

    private static void countTemplates(Revision revision) {
        ObjectNode annotations = revision.metadata().withObjectProperty("annotations");
        long generation = revision.isCreation()
                ? Math.max(1, annotations.path(TEMPLATE_GENERATION).asLong())
                : revision.before()
                                .at("/metadata/annotations")
                                .path(TEMPLATE_GENERATION)
                                .asLong()
                        + (changes(revision, "/spec/template") ? 1 : 0);
        annotations.put(TEMPLATE_GENERATION, Long.toString(generation));
    }

    /** The older {@code dataSource} can by itself name only a claim or a snapshot. Each of the two fields fills the other. */
    private static void mirrorDataSource(ObjectNode claim) {
        String source = Members.text(claim.path("dataSource"), "apiGroup") + "/"
                + Members.text(claim.path("dataSource"), "kind");
        if (!claim.has("dataSourceRef")
                && !source.equals("/PersistentVolumeClaim")
                && !source.equals("snapshot.storage.k8s.io/VolumeSnapshot")) {
            claim.remove("dataSource");
        }
        Members.putDefault(claim, "dataSourceRef", claim.path("dataSource"));
        if (claim.has("dataSourceRef")) {
            Members.putDefault(
                    claim,
                    "dataSource",
                    JsonValues.shallowCopy(claim.path("dataSourceRef")).<ObjectNode>without("namespace"));
        }
    }
}
