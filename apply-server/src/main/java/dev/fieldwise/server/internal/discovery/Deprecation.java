package dev.fieldwise.server.internal.discovery;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.registry.Resource;
import java.util.Comparator;
import java.util.Optional;

/** The warning that every request to a deprecated version of a custom kind gets. */
public final class Deprecation {
    private Deprecation() {}

    /** The CRD's own, or else one that names the best of the later versions. */
    public static Optional<String> of(Resource resource) {
        JsonNode version = resource.definedVersion();
        if (!version.path("deprecated").booleanValue()) {
            return Optional.empty();
        }
        Comparator<String> order = Comparator.comparing(ApiGroup::maturity);
        Kind kind = resource.kind();
        String advice = JsonNodes.values(resource.definition().at("/spec/versions"))
                .filter(other -> other.path("served").booleanValue()
                        && !other.path("deprecated").booleanValue())
                .map(other -> other.path("name").asText())
                .filter(name -> order.compare(name, version.path("name").asText()) > 0)
                .max(order)
                .map(name -> "; use " + kind.group() + "/" + name + " " + kind.name())
                .orElse("");
        return Optional.of(version.path("deprecationWarning")
                .asText(resource.apiVersion() + " " + kind.name() + " is deprecated" + advice));
    }
}
