package dev.fieldwise.manifests.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.yaml.internal.merge.Structure;
import java.util.Map;
import java.util.Optional;

/** A file, or the items of a {@code List}: objects that each merge by the topology of their kind. */
record ObjectList(KnownKinds kinds) implements Structure {
    static boolean isList(JsonNode document) {
        return Target.of(document).kind().endsWith("List")
                && document.path("items").isArray();
    }

    @Override
    public Listing listing() {
        return Listing.KEYED;
    }

    @Override
    public Structure member(String name) {
        return this;
    }

    @Override
    public Structure item(JsonNode item) {
        Target target = Target.of(item);
        if (isList(item)) {
            return new ObjectPart(Topology.freeForm(), false, target, FieldPath.ROOT, Map.of("items", this));
        }
        Optional<Topology> topology = kinds.topologyOf(target);
        return new ObjectPart(
                topology.orElse(Topology.freeForm()), topology.isPresent(), target, FieldPath.ROOT, Map.of());
    }

    @Override
    public Optional<String> identity(JsonNode item) {
        Target target = Target.of(item);
        String group = Kind.groupOf(target.apiVersion());
        return target.kind().isEmpty() || target.name().isEmpty()
                ? Optional.empty()
                : Optional.of(target + (group.isEmpty() ? "" : " in " + group));
    }

    @Override
    public String place() {
        return "the list of objects";
    }
}
