package dev.fieldwise.admission.internal;

import dev.fieldwise.admission.internal.classes.ClaimGrowth;
import dev.fieldwise.admission.internal.classes.DefaultClass;
import dev.fieldwise.admission.internal.classes.Priorities;
import dev.fieldwise.admission.internal.classes.Runtimes;
import dev.fieldwise.admission.internal.limits.LimitRanger;
import dev.fieldwise.admission.internal.podsecurity.NamespaceSecurity;
import dev.fieldwise.admission.internal.podsecurity.PodSecurity;
import dev.fieldwise.admission.internal.policy.MutatingPolicies;
import dev.fieldwise.admission.internal.policy.ValidatingPolicies;
import dev.fieldwise.admission.internal.policy.Webhooks;
import dev.fieldwise.admission.internal.quota.ResourceQuotaAdmission;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.StockAdmission;
import java.util.List;

/** The controllers that kube-apiserver runs by default, in its order. */
public final class StockControllers implements StockAdmission {
    @Override
    public List<AdmissionController> newControllers() {
        return List.of(
                new NamespaceLifecycle(),
                new LimitRanger(),
                new PodSecurity(),
                new NamespaceSecurity(),
                new Priorities(),
                new StockAdditions(),
                DefaultClass.STORAGE,
                new ClaimGrowth(),
                new Runtimes(),
                DefaultClass.INGRESS,
                new MutatingPolicies(),
                new Webhooks(true),
                new ValidatingPolicies(),
                new Webhooks(false),
                new ResourceQuotaAdmission());
    }
}
