package dev.fieldwise.handler.internal.kinds.networking;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import java.util.stream.Stream;

/** What Kubernetes does to a NetworkPolicy. */
public final class NetworkPolicies implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS);
    }

    @Override
    public void fillDefaults(Draft policy) {
        Draft spec = policy.part("spec");
        boolean egress = !spec.has("policyTypes") && spec.has("egress");
        spec.fill("policyTypes");
        if (egress) {
            Members.include(spec.record(), "policyTypes", "Egress");
        }
    }

    /** The server tells an empty list from the none that is stored, so with {@code ingress: []} every write is a change. */
    @Override
    public boolean alwaysDiffers(Revision revision) {
        JsonNode spec = revision.request().path("spec");
        return Stream.of(
                        "ingress",
                        "egress",
                        "from",
                        "to",
                        "ports",
                        "except",
                        "matchLabels",
                        "matchExpressions",
                        "values")
                .flatMap(name -> spec.findValues(name).stream())
                .anyMatch(value -> value.isContainerNode() && value.isEmpty());
    }
}
