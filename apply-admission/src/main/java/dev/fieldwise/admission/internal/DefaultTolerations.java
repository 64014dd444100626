package dev.fieldwise.admission.internal;

import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.kinds.internal.pod.PodDefaults;

/** A Pod's strategy adds these too, for want of a view. A RuntimeClass and the policies must see them before that. */
final class DefaultTolerations implements AdmissionController {
    @Override
    public boolean handles(AdmissionRequest request) {
        return request.creates("", "Pod");
    }

    @Override
    public void mutate(AdmissionRequest request) {
        PodDefaults.tolerateLostNodes(request.object().withObjectProperty("spec"));
    }
}
