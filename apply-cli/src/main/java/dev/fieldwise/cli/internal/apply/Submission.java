package dev.fieldwise.cli.internal.apply;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.Topology;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A manifest, and what it is applied to. */
public record Submission(Target target, Manifest config, Optional<Manifest> live, Optional<Manifest> lastApplied) {
    /** The topology that the apply goes by. */
    public Topology topology(Catalog catalog) {
        return catalog.quietTopologyOf(
                target, live.stream().map(Manifest::value).toArray(JsonNode[]::new));
    }

    /** The config, and the live object and the last-applied config if there are any. */
    List<JsonNode> states() {
        return Stream.of(Optional.of(config), live, lastApplied)
                .flatMap(Optional::stream)
                .map(Manifest::value)
                .toList();
    }

    /** For errors and warnings, which show no credential under any flag. */
    public Mask mask(Catalog catalog) {
        return Mask.of(catalog.schemas(), states());
    }

    /** What a report calls the object, which may lack a kind or a name. */
    public String title() {
        String prefix = config.value().path("metadata").path("generateName").asText("");
        if (target.kind().isEmpty() || (target.name().isEmpty() && prefix.isEmpty())) {
            return (target.kind().isEmpty() ? "the document" : "the " + target.kind()) + " at "
                    + config.document().position();
        }
        return target + (target.name().isEmpty() ? prefix + "*" : "");
    }
}
