package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.PolicyCompiler;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Features;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A stored policy or a webhook, whose expressions are compiled when they are first run. */
final class Policy {
    static final String GROUP = "admissionregistration.k8s.io";

    private static final long BUDGET_OF_CONDITIONS = 2_500_000;

    final String name;
    final JsonNode spec;
    final MatchResources match;
    final boolean mutates;
    private volatile PolicyCompiler.@Nullable Programs programs;

    Policy(String name, JsonNode spec, MatchResources match, boolean mutates) {
        this.name = name;
        this.spec = spec;
        this.match = match;
        this.mutates = mutates;
    }

    boolean ignoresFailures() {
        return Members.text(spec, "failurePolicy").equals("Ignore");
    }

    /** A false condition decides, whatever becomes of the others. They see no {@code namespaceObject}. */
    boolean meetsConditions(PolicyRequest request, String version, JsonNode params)
            throws PolicyFailure, NotKnownException {
        if (spec.path("matchConditions").isEmpty()) {
            return true;
        }
        ExpressionRun run = new ExpressionRun(
                this, request, request.inputs(version, params).without("namespaceObject"), BUDGET_OF_CONDITIONS);
        PolicyFailure failure = null;
        NotKnownException unknown = null;
        for (JsonNode condition : spec.path("matchConditions")) {
            try {
                if (run.evaluate(Members.text(condition, "expression")).equals(BooleanNode.FALSE)) {
                    return false;
                }
            } catch (PolicyFailure e) {
                failure = failure == null ? e : failure;
            } catch (NotKnownException e) {
                unknown = e;
            }
        }
        if (unknown != null) {
            throw unknown;
        }
        if (failure != null) {
            throw failure;
        }
        return true;
    }

    PolicyCompiler.Programs programs(Features features) throws NotKnownException {
        PolicyCompiler.Programs known = programs;
        if (known == null) {
            Map<String, String> variables = new LinkedHashMap<>();
            spec.path("variables")
                    .forEach(each -> variables.put(Members.text(each, "name"), Members.text(each, "expression")));
            known = Cel.policies()
                    .orElseThrow(() -> new NotKnownException(Code.PARTLY_CHECKED, "it needs CEL; " + Cel.MISSING))
                    .programsOf(mutates, variables, CelLibrary.ofStoredExpressions(features));
            programs = known;
        }
        return known;
    }
}
