package dev.fieldwise.manifests.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.internal.objects.PlainType;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.yaml.internal.merge.Structure;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A file of plain resources, which have no names to be told apart by. */
record ResourceList(PlainType type) implements Structure {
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
        return new ObjectPart(type.topology(), true, type.target(), FieldPath.ROOT, Map.of());
    }

    @Override
    public Optional<String> identity(JsonNode item) {
        return Optional.empty();
    }

    @Override
    public String place() {
        return "the list of resources";
    }

    List<String> faultsOf(JsonNode resource) {
        return type.problemsOf(resource).stream()
                .map(problem -> "an invalid " + type.name() + ": " + problem)
                .toList();
    }
}
