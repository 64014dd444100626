package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes one request through the mutating policies, and a second time through those that ask for it. */
final class PolicyMutation {
    private final AdmissionRequest admission;
    private final PolicyRequest request;
    private final List<Binding> bindings;

    /** Those with the reinvocation policy IfNeeded, which have seen the object as it is. */
    private final Set<Invocation> current = new HashSet<>();

    /** Those that saw it before another changed it. */
    private final Set<Invocation> outdated = new HashSet<>();

    private boolean isChanged;
    private boolean isReinvocation;

    private record Invocation(String binding, JsonNode params) {}

    PolicyMutation(AdmissionRequest admission, List<Binding> bindings) {
        this.admission = admission;
        this.request = new PolicyRequest(admission, false);
        this.bindings = bindings;
    }

    void run(Runnable earlierControllers) {
        runPolicies();
        if (isChanged) {
            JsonNode before = admission.object().deepCopy();
            earlierControllers.run();
            noteChangeSince(before);
            isReinvocation = true;
            runPolicies();
        }
    }

    /** Selectors see the object as it is before any policy of the round. */
    private void runPolicies() {
        List<Binding.Match> matches = bindings.stream()
                .flatMap(binding -> binding.matchOf(request).stream())
                .toList();
        for (Binding.Match match : matches) {
            try {
                match.binding()
                        .parameters(request, unknown -> skip(match, unknown))
                        .forEach(params -> invoke(match, params));
            } catch (PolicyFailure failure) {
                fail(match, failure);
            }
        }
    }

    private void invoke(Binding.Match match, JsonNode params) {
        Policy policy = match.binding().policy();
        Invocation invocation = new Invocation(match.binding().title(), params);
        try {
            if (!policy.meetsConditions(request, match.version(), params)
                    || (isReinvocation && !outdated.contains(invocation))) {
                return;
            }
            if (match.doubt() != null) {
                throw match.doubt();
            }
            JsonNode before = admission.object().deepCopy();
            for (JsonNode mutation : policy.spec.path("mutations")) {
                apply(mutation, match, params);
            }
            noteChangeSince(before);
            if (Members.text(policy.spec, "reinvocationPolicy").equals("IfNeeded")) {
                current.add(invocation);
            }
        } catch (PolicyFailure failure) {
            fail(match, failure);
        } catch (NotKnownException unknown) {
            skip(match, unknown);
        }
    }

    private void apply(JsonNode mutation, Binding.Match match, JsonNode params) throws NotKnownException {
        boolean isJsonPatch = Members.text(mutation, "patchType").equals("JSONPatch");
        String expression = Members.text(mutation.path(isJsonPatch ? "jsonPatch" : "applyConfiguration"), "expression");
        String version = match.version();
        try {
            JsonNode patch = new ExpressionRun(match.binding().policy(), request, request.inputs(version, params))
                    .evaluate(expression);
            ObjectNode shown = request.review.show(admission.object(), version);
            JsonNode patched = isJsonPatch
                    ? Patches.applyJsonPatch(shown, patch)
                    : Patches.applyConfiguration(
                            shown, patch, request.review.shownVersion(version).topology());
            if (!(patched instanceof ObjectNode object)) {
                throw new PolicyFailure("its patch leaves no object");
            }
            List<Problem> problems = request.review.adopt(object, version, admission.object(), false);
            if (!problems.isEmpty() && isJsonPatch) {
                deny(match, 500, "the patched object does not fit its schema: " + problems.get(0));
            } else if (!problems.isEmpty()) {
                throw new PolicyFailure("the patched object does not fit its schema: " + problems.get(0));
            }
            request.objectChanged();
        } catch (PolicyFailure failure) {
            fail(match, failure);
        } catch (UnconvertibleException e) {
            throw PolicyRequest.unknownConversion(version);
        }
    }

    private void noteChangeSince(JsonNode before) {
        if (!JsonValues.equal(before, admission.object())) {
            isChanged = true;
            outdated.addAll(current);
            current.clear();
            request.objectChanged();
        }
    }

    private void fail(Binding.Match match, PolicyFailure failure) {
        if (match.binding().policy().ignoresFailures()) {
            return;
        }
        if (match.doubt() != null) {
            skip(match, match.doubt());
        } else {
            deny(match, 403, String.valueOf(failure.getMessage()));
        }
    }

    private void deny(Binding.Match match, int status, String message) {
        admission.deny(
                status,
                Code.ADMISSION_POLICY,
                List.of(new AdmissionRequest.Fault(
                        JsonPointer.empty(), match.binding().title() + " denies it: " + message)));
    }

    private void skip(Binding.Match match, NotKnownException why) {
        admission.doubt(why.code(), match.binding().notChecked(why));
    }
}
