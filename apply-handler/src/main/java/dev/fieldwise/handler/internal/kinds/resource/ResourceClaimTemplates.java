package dev.fieldwise.handler.internal.kinds.resource;

import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Strategy;
import java.util.List;

/** What Kubernetes does to a ResourceClaimTemplate. */
public final class ResourceClaimTemplates implements Strategy {
    @Override
    public void fillDefaults(Draft claim) {
        for (String path : List.of("spec.spec.devices.requests.exactly", "spec.spec.devices.requests.firstAvailable")) {
            claim.each(path).forEach(request -> request.fillIf(request.is("allocationMode", "ExactCount"), "count"));
        }
    }
}
