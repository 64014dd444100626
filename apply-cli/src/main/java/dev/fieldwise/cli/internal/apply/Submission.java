package dev.fieldwise.cli.internal.apply;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.Manifest;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.Topology;
import java.util.Optional;

/** A manifest, and what it is applied to. */
public record Submission(Target target, Manifest config, Optional<Manifest> live, Optional<Manifest> lastApplied) {
    /** The topology that the apply goes by. */
    public Topology topology(Catalog catalog) {
        return catalog.quietTopologyOf(
                target, live.stream().map(Manifest::value).toArray(JsonNode[]::new));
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
