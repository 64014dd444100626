package dev.fieldwise.cli.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.yaml.internal.merge.Structure;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A place in one object.
 *
 * @param hasSchema whether the topology comes from a schema that describes this place
 * @param special the members that the topology does not speak for
 */
record ObjectPart(Topology topology, boolean hasSchema, String object, FieldPath path, Map<String, Structure> special)
        implements Structure {
    /** The lists of CI workflows, pipelines and playbooks whose items run one after another. */
    private static final Set<String> RUN_IN_ORDER = Set.of("steps", "tasks", "stages");

    private static final JsonNode A_LIST = JsonNodeFactory.instance.arrayNode();

    @Override
    public Listing listing() {
        if (topology.isGranular(A_LIST) || isTheVersionsOfACrd()) {
            return Listing.KEYED;
        }
        boolean runsInOrder = path.isRoot()
                || (path.elements().get(path.elements().size() - 1) instanceof PathElement.Member member
                        && RUN_IN_ORDER.contains(member.name()));
        return hasSchema || runsInOrder ? Listing.ORDERED : Listing.NAMED;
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
    public String place() {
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

    private boolean isTheVersionsOfACrd() {
        return object.startsWith("CustomResourceDefinition") && path.equals(FieldPath.of("spec", "versions"));
    }

    private Structure below(PathElement element, FieldPath inner) {
        Topology below = topology.below(element);
        return new ObjectPart(below, hasSchema && !below.equals(Topology.freeForm()), object, inner, Map.of());
    }
}
