package dev.fieldwise.manifests.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.internal.merge.Structure;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A place in one object.
 *
 * @param hasSchema whether the topology comes from a schema that describes this place
 * @param special the members that the topology does not speak for
 */
record ObjectPart(Topology topology, boolean hasSchema, Target target, FieldPath path, Map<String, Structure> special)
        implements Structure {
    /** Keyed lists whose items run, or are applied, one after another. */
    private static final Set<String> RUN_IN_ORDER = Set.of("initContainers", "webhooks", "components");

    /** A pod's lists, which charts and custom kinds take over under the same names. */
    private static final Set<String> IN_ANY_ORDER =
            Set.of("env", "volumes", "volumeMounts", "imagePullSecrets", "tolerations");

    /** Kinds that only grant, so that all their lists are unions. */
    private static final Set<String> GRANTS =
            Set.of("Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding", "NetworkPolicy");

    private static final List<String> SUBJECT_OF_A_RULE =
            List.of("apiGroups", "resources", "resourceNames", "nonResourceURLs");
    /** The fields that say what an item with no name is about. The first that it has counts. */
    private static final List<String> SUBJECTS =
            List.of("id", "key", "host", "path", "port", "match", "alert", "record", "job_name");

    private static final JsonNode A_LIST = JsonNodeFactory.instance.arrayNode();

    @Override
    public Listing listing() {
        if (topology.isGranular(A_LIST) || isTheVersionsOfACrd()) {
            return Listing.KEYED;
        }
        return hasSchema ? Listing.UNKEYED : Listing.NAMED;
    }

    @Override
    public boolean isOrderFree() {
        String name =
                !path.isRoot() && path.elements().get(path.elements().size() - 1) instanceof PathElement.Member member
                        ? member.name()
                        : "";

        if (listing() == Listing.KEYED) {
            return !RUN_IN_ORDER.contains(name);
        }
        // A plain resource has no apiVersion, and its names mean nothing to us.
        return (IN_ANY_ORDER.contains(name)
                        && !(hasSchema && target.apiVersion().isEmpty()))
                || isGrant();
    }

    @Override
    public Structure member(String name) {
        PathElement member = new PathElement.Member(name);
        return special.getOrDefault(name, below(member, path.child(member)));
    }

    @Override
    public Structure item(JsonNode item) {
        Optional<PathElement> element = elementOf(item);
        return below(
                element.orElse(new PathElement.SetItem(IntNode.valueOf(0))),
                element.map(path::child).orElse(path));
    }

    @Override
    public Optional<String> identity(JsonNode item) {
        return elementOf(item).map(element -> FieldPath.ROOT.child(element).toString());
    }

    @Override
    public Optional<String> subject(JsonNode item) {
        if (item.has("verbs")) {
            return Optional.of(
                    SUBJECT_OF_A_RULE.stream().map(item::path).toList().toString());
        }
        return SUBJECTS.stream().filter(item::has).findFirst().map(field -> field + item.get(field));
    }

    @Override
    public String place() {
        String object = Catalog.label(target);
        return path.isRoot() ? object : object + ": " + path;
    }

    /** By the list's keys, and in a list without any by name. */
    private Optional<PathElement> elementOf(JsonNode item) {
        if (topology.isGranular(A_LIST)) {
            return topology.identityOf(item);
        }
        return Optional.of(item.path("name"))
                .filter(JsonNode::isTextual)
                .map(name -> new PathElement.KeyedItem(
                        JsonNodeFactory.instance.objectNode().set("name", name)));
    }

    /** Another group's kind of the same name, such as Calico's NetworkPolicy, has rules that are tried in order. */
    private boolean isGrant() {
        return hasSchema
                && GRANTS.contains(target.kind())
                && Schemas.kubernetes().find(target.apiVersion(), target.kind()).isPresent();
    }

    private boolean isTheVersionsOfACrd() {
        return target.kind().equals("CustomResourceDefinition") && path.equals(FieldPath.of("spec", "versions"));
    }

    private Structure below(PathElement element, FieldPath inner) {
        Topology below = topology.below(element);
        return new ObjectPart(below, hasSchema && !below.equals(Topology.freeForm()), target, inner, Map.of());
    }
}
