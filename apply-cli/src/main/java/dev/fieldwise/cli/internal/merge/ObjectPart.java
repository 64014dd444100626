package dev.fieldwise.cli.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.yaml.internal.merge.Structure;
import java.util.Map;
import java.util.Optional;

/**
 * A place in one object.
 *
 * @param special the members that the topology does not speak for
 */
record ObjectPart(Topology topology, String object, FieldPath path, Map<String, Structure> special)
        implements Structure {
    @Override
    public boolean isGranular(JsonNode value) {
        return topology.isGranular(value);
    }

    @Override
    public Structure member(String name) {
        return special.getOrDefault(name, below(new PathElement.Member(name)));
    }

    @Override
    public Structure item(JsonNode item) {
        return topology.identityOf(item)
                .map(this::below)
                .orElseGet(() -> new ObjectPart(Topology.opaque(), object, path, Map.of()));
    }

    @Override
    public Optional<String> identity(JsonNode item) {
        return topology.identityOf(item)
                .map(element -> FieldPath.ROOT.child(element).toString());
    }

    @Override
    public String place() {
        return path.isRoot() ? object : object + ": " + path;
    }

    private Structure below(PathElement element) {
        return new ObjectPart(topology.below(element), object, path.child(element), Map.of());
    }
}
