package dev.fieldwise.admission.internal.policy;

import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;

/** Runs the stored MutatingAdmissionPolicies. Nobody comes to own what they change. */
public final class MutatingPolicies implements AdmissionController {
    private final Bindings bindings = new Bindings(true);

    @Override
    public boolean handles(AdmissionRequest request) {
        return request.action() != AdmissionRequest.Action.DELETE
                && !bindings.concerning(request).isEmpty();
    }

    /** A patch that appends would do so twice. */
    @Override
    public boolean isReinvoked() {
        return false;
    }

    @Override
    public void mutate(AdmissionRequest request) {
        new PolicyMutation(request, bindings.concerning(request)).run(() -> request.reinvokeBefore(this));
    }
}
