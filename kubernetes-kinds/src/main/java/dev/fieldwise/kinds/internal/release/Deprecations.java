package dev.fieldwise.kinds.internal.release;

import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.util.Optional;

/** The versions of built-in kinds that Kubernetes has deprecated. */
final class Deprecations {
    private Deprecations() {}

    static Optional<String> of(Kind kind, KindVersion version, Features features) {
        String name = version.apiVersion() + " " + kind.name();
        Deprecation deprecation = switch (name) {
            case "v1 ComponentStatus" -> new Deprecation(19, "");
            case "v1 Endpoints" -> new Deprecation(33, "discovery.k8s.io/v1 EndpointSlice");
            // MORE
            default -> null;
        };
        return deprecation == null || !features.has(Feature.since(deprecation.minor()))
                ? Optional.empty()
                : Optional.of(name + " is deprecated from Kubernetes 1." + deprecation.minor() + " on"
                        + (deprecation.successor().isEmpty() ? "" : "; use " + deprecation.successor()));
    }

    private record Deprecation(int minor, String successor) {}
}
