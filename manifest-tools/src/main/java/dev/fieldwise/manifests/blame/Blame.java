package dev.fieldwise.manifests.blame;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.internal.Cores;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Live objects with the owners of each field. Credentials are hidden. */
public final class Blame {
    private final List<TrackedObject> live;
    private final List<Finding> ofInputs;
    private final Set<String> managers;
    private final boolean showsSecrets;

    private Blame(List<TrackedObject> live, List<Finding> ofInputs, Set<String> managers, boolean showsSecrets) {
        this.live = live;
        this.ofInputs = ofInputs;
        this.managers = managers;
        this.showsSecrets = showsSecrets;
    }

    /**
     * Reads the managedFields of live objects.
     *
     * @throws dev.fieldwise.manifests.BadInputException if a document is no object, or its managedFields are broken
     */
    public static Blame of(Manifests live, ClusterSettings cluster) {
        Set<Finding> findings = new LinkedHashSet<>(live.requireReadable().findings());
        List<TrackedObject> objects = TrackedObject.allOf(live, cluster, Subresource.NONE, findings::add);
        return new Blame(objects, List.copyOf(findings), Set.of(), false);
    }

    /** Only the fields that these managers own, alone or with others. None means all. */
    public Blame ownedBy(Set<String> names) {
        return new Blame(live, ofInputs, Set.copyOf(names), showsSecrets);
    }

    /** The same with credentials shown. */
    public Blame showingSecrets() {
        return new Blame(live, ofInputs, managers, true);
    }

    /** Every manager that has an entry in one of the objects. */
    public List<String> managers() {
        return live.stream()
                .flatMap(object -> object.entries().stream())
                .map(entry -> entry.owner().manager())
                .distinct()
                .toList();
    }

    /** The owned fields of all the objects. */
    public List<OwnedField> fields() {
        return objects().flatMap(object -> object.fields().stream()).toList();
    }

    /** What was found in reading, and whose fields cannot be shown. */
    public List<Finding> findings() {
        Stream<Finding> unconverted = live.stream()
                .filter(object -> !object.owners().unconverted().isEmpty())
                .map(object -> BlamedObject.of(object, showsSecrets, managers))
                .flatMap(object -> object.unconverted().stream()
                        .map(entry -> new Finding(
                                Diagnostic.of(
                                        Code.UNKNOWN_CONVERSION,
                                        "the fields of " + entry.owner().manager() + " are recorded in "
                                                + entry.owner().apiVersion()
                                                + ", and cannot be shown without the kind's converter; "
                                                + TrackedObject.READ_IN_THEIR_VERSION),
                                null,
                                object.live().manifest().target())));
        return Stream.concat(ofInputs.stream(), unconverted).toList();
    }

    /** The objects as YAML, with the owners of each field in a comment beside it. */
    public String toText() {
        return objects().map(BlameText::of).collect(joining("---\n"));
    }

    /** The report of {@code -o json}, which lists the owned fields. */
    public JsonNode toJson() {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        report.putArray("objects").addAll(objects().map(Blame::toJson).toList());
        return report;
    }

    private static JsonNode toJson(BlamedObject object) {
        ObjectNode json = ObjectPatch.identity(object.live().manifest().target());
        json.putArray("fields")
                .addAll(object.fields().stream().map(OwnedField::toJson).toList());
        object.unconverted()
                .forEach(claim -> json.withArrayProperty("unconverted").add(claim.toJson()));
        return json;
    }

    private Stream<BlamedObject> objects() {
        return Cores.share(live)
                .map(object -> BlamedObject.of(object, showsSecrets, managers))
                .filter(BlamedObject::isAskedFor);
    }
}
