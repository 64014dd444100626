package dev.fieldwise.handler.internal.kinds.admissionregistration;

import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a ValidatingAdmissionPolicyBinding. */
public final class ValidatingAdmissionPolicyBindings implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.BARE_FINALIZERS);
    }
}
