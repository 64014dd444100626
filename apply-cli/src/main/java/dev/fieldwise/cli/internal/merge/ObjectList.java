package dev.fieldwise.cli.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.yaml.internal.merge.Structure;
import java.util.Map;
import java.util.Optional;

/** A file, or the items of a {@code List}: objects that each merge by the topology of their kind. */
record ObjectList(Catalog catalog, Naming naming) implements Structure {
    @Override
    public boolean isGranular(JsonNode value) {
        return value.isArray();
    }

    @Override
    public Structure member(String name) {
        return this;
    }

    @Override
    public Structure item(JsonNode item) {
        Target target = Target.of(item);
        if (target.kind().endsWith("List") && item.path("items").isArray()) {
            return new ObjectPart(Topology.freeForm(), target.kind(), FieldPath.ROOT, Map.of("items", this));
        }
        return new ObjectPart(catalog.topologyOf(target), Catalog.label(target), FieldPath.ROOT, Map.of());
    }

    @Override
    public Optional<String> identity(JsonNode item) {
        return naming.identity(item);
    }

    @Override
    public String place() {
        return "the list of objects";
    }
}
