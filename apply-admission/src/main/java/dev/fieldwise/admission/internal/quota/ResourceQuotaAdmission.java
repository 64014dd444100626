package dev.fieldwise.admission.internal.quota;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.model.Code;
import java.util.List;

/** Refuses a write for which one of the namespace's quotas has no room. */
public final class ResourceQuotaAdmission implements AdmissionController {
    @Override
    public boolean handles(AdmissionRequest request) {
        return request.action() != AdmissionRequest.Action.DELETE
                && request.kind().namespaced()
                && !quotasFor(request).isEmpty();
    }

    @Override
    public void validate(AdmissionRequest request) {
        QuotaCharge charge = new QuotaCharge(
                QuotaUsage.resourceOf(request.kind()), request.subresource(), request.object(), request.old());
        if (charge.isDue()) {
            List<AdmissionRequest.Fault> faults = quotasFor(request).stream()
                    .flatMap(quota -> charge.faultsIn(quota).stream())
                    .toList();
            if (!faults.isEmpty()) {
                request.deny(403, Code.RESOURCE_QUOTA, faults);
            }
        }
    }

    @Override
    public boolean runsLast() {
        return true;
    }

    private static List<JsonNode> quotasFor(AdmissionRequest request) {
        return request.list("v1", "ResourceQuota", request.namespace());
    }
}
