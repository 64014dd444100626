package dev.fieldwise.admission.internal.policy;

import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;

/** Runs the stored ValidatingAdmissionPolicies. */
public final class ValidatingPolicies implements AdmissionController {
    private final Bindings bindings = new Bindings(false);

    @Override
    public boolean handles(AdmissionRequest request) {
        return !bindings.concerning(request).isEmpty();
    }

    @Override
    public void validate(AdmissionRequest admission) {
        PolicyRequest request = new PolicyRequest(admission, true);
        for (Binding binding : bindings.concerning(admission)) {
            binding.matchOf(request).ifPresent(match -> new PolicyValidation(request, match).run());
        }
    }
}
