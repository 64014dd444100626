package dev.fieldwise.admission.internal;

import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.kinds.internal.pod.PodDefaults;
import dev.fieldwise.model.internal.check.Members;

/** What admission adds whatever else the cluster holds. Strategies add it too, for want of a view, but later than policies must see it. */
final class StockAdditions implements AdmissionController {
    @Override
    public boolean handles(AdmissionRequest request) {
        return request.creates("", "Pod")
                || request.creates("", "PersistentVolumeClaim")
                || request.creates("", "PersistentVolume");
    }

    @Override
    public void mutate(AdmissionRequest request) {
        if (request.isFor("", "Pod")) {
            PodDefaults.tolerateLostNodes(request.object().withObjectProperty("spec"));
        } else {
            Members.include(
                    request.object().withObjectProperty("metadata"),
                    "finalizers",
                    request.isFor("", "PersistentVolume")
                            ? "kubernetes.io/pv-protection"
                            : "kubernetes.io/pvc-protection");
        }
    }
}
