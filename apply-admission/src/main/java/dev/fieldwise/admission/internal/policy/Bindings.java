package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The stored bindings of the validating or of the mutating policies, each with its policy. */
final class Bindings {
    private static final Feature MUTATING_POLICIES_ARE_BETA = Feature.since(34);
    private static final Feature MUTATING_POLICIES_ARE_STABLE = Feature.since(36);

    private final boolean mutates;
    private final String kind;
    private final String bindingKind;
    private final Candidates<Binding> candidates = new Candidates<>(
            this::read,
            (binding, sort) -> sort.isSeenByPolicies() && binding.policy().match.concerns(sort));

    /** A policy keeps what it has compiled while others change. */
    private volatile Map<String, Policy> policies = Map.of();

    Bindings(boolean mutates) {
        this.mutates = mutates;
        kind = mutates ? "MutatingAdmissionPolicy" : "ValidatingAdmissionPolicy";
        bindingKind = kind + "Binding";
    }

    /** Those whose policy has a rule for this sort of request, by the names of the policy and the binding. */
    List<Binding> concerning(AdmissionRequest request) {
        String apiVersion = apiVersion(request.features());
        List<JsonNode> bindings = request.list(apiVersion, bindingKind, "");
        return bindings.isEmpty() ? List.of() : candidates.among(bindings, request.list(apiVersion, kind, ""), request);
    }

    private String apiVersion(Features features) {
        if (!mutates || features.has(MUTATING_POLICIES_ARE_STABLE)) {
            return Policy.GROUP + "/v1";
        }
        return features.has(MUTATING_POLICIES_ARE_BETA) ? Policy.GROUP + "/v1beta1" : Policy.GROUP + "/v1alpha1";
    }

    private List<Binding> read(List<JsonNode> bindings, List<JsonNode> stored) {
        Map<String, Policy> current = new HashMap<>();
        for (JsonNode object : stored) {
            String name = Members.text(object.path("metadata"), "name");
            JsonNode spec = object.path("spec");
            Policy known = policies.get(name);
            current.put(
                    name,
                    known != null && known.spec.equals(spec)
                            ? known
                            : new Policy(
                                    name,
                                    spec,
                                    new MatchResources(spec.path("matchConstraints"), "resourceRules"),
                                    mutates));
        }
        policies = current;
        List<Binding> all = new ArrayList<>();
        for (JsonNode binding : bindings) {
            JsonNode spec = binding.path("spec");
            Policy policy = current.get(Members.text(spec, "policyName"));
            if (policy != null) {
                String name = Members.text(binding.path("metadata"), "name");
                all.add(new Binding(
                        "the " + kind + " " + policy.name + " with the binding " + name,
                        policy,
                        spec,
                        new MatchResources(spec.path("matchResources"), "resourceRules")));
            }
        }
        all.sort(Comparator.comparing(Binding::title));
        return all;
    }
}
