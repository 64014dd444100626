package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.cel.Budget;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.schema.Passwords;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one request through one binding of a validating policy. Where the policy may not apply, a failure is only not checked. */
final class PolicyValidation {
    private static final int INVALID = 422;
    private static final int LONGEST_MESSAGE = 5 * 1024;

    private final PolicyRequest request;
    private final Binding.Match match;
    private final Binding binding;
    private final Policy policy;
    private final List<String> actions;
    private @Nullable NotKnownException doubt;

    PolicyValidation(PolicyRequest request, Binding.Match match) {
        this.request = request;
        this.match = match;
        binding = match.binding();
        policy = binding.policy();
        actions = Members.texts(binding.spec().path("validationActions"));
        doubt = match.doubt();
    }

    void run() {
        try {
            binding.parameters(request, this::skip).forEach(this::runWith);
        } catch (PolicyFailure failure) {
            refuseFor(failure);
        }
    }

    private void runWith(JsonNode params) {
        doubt = match.doubt();
        try {
            if (!policy.meetsConditions(request, match.version(), params)) {
                return;
            }
        } catch (PolicyFailure failure) {
            actOn(failure);
            return;
        } catch (NotKnownException unknown) {
            doubt = unknown;
        }
        PolicyInputs inputs = request.inputs(match.version(), params);
        try {
            if (actions.contains("Deny") || actions.contains("Warn")) {
                validate(inputs);
            }
            annotate(inputs);
        } catch (NotKnownException unknown) {
            skip(unknown);
        }
    }

    /** The server runs them all before it acts, since one that exhausts the budget voids the others. */
    private void validate(PolicyInputs inputs) throws NotKnownException {
        ExpressionRun run = new ExpressionRun(policy, request, inputs);
        List<Runnable> outcomes = new ArrayList<>(0);
        for (JsonNode validation : policy.spec.path("validations")) {
            try {
                if (!run.evaluate(Members.text(validation, "expression")).booleanValue()) {
                    outcomes.add(() -> act(statusOf(validation), message(validation, inputs)));
                }
            } catch (PolicyFailure failure) {
                outcomes.add(() -> actOn(failure));
            } catch (NotKnownException unknown) {
                skip(unknown);
            }
            if (run.isOverBudget()) {
                actOn(new PolicyFailure("its validations cost more than " + Budget.PER_OBJECT + " units"));
                return;
            }
        }
        outcomes.forEach(Runnable::run);
    }

    /** Only the audit log gets the values. An error refuses whatever the binding's actions, and they have no authorizer. */
    private void annotate(PolicyInputs inputs) throws NotKnownException {
        if (policy.ignoresFailures() || policy.spec.path("auditAnnotations").isEmpty()) {
            return;
        }
        ExpressionRun run = new ExpressionRun(policy, request, inputs.without("authorizer"));
        for (JsonNode annotation : policy.spec.path("auditAnnotations")) {
            try {
                run.evaluate(Members.text(annotation, "valueExpression"));
            } catch (PolicyFailure failure) {
                refuseFor(failure);
            } catch (NotKnownException unknown) {
                // An annotation that records the user is common, and every user has a name.
                if (unknown.code() != Code.UNKNOWN_USER) {
                    skip(unknown);
                }
            }
        }
    }

    /** An expression that fails, or gives no short line of text, falls back on the validation's own words. */
    private String message(JsonNode validation, PolicyInputs inputs) {
        String expression = Members.text(validation, "messageExpression");
        String text = expression.isBlank() || !request.review.mayQuote()
                ? ""
                : withoutCredentials(expression, inputs).strip();
        if (!text.isEmpty() && text.length() <= LONGEST_MESSAGE && !text.contains("\n")) {
            return text;
        }
        String message = Members.text(validation, "message").strip();
        return message.isEmpty()
                ? "failed expression: " + ExpressionRun.oneLine(Members.text(validation, "expression"))
                : message;
    }

    /** What the expression says with passwords and a Secret's values hidden. If it does more with one than quote it, it says nothing. */
    private String withoutCredentials(String expression, PolicyInputs inputs) {
        Passwords passwords = new Passwords();
        PolicyInputs hidden = inputs;
        for (String name : List.of("object", "oldObject", "params")) {
            JsonNode object = inputs.values().apply(name);
            String apiVersion = Members.text(object, "apiVersion");
            Schema schema = request.review
                    .findKind(apiVersion, Members.text(object, "kind"))
                    .map(kind -> kind.versions().get(apiVersion))
                    .map(KindVersion::schema)
                    .orElse(null);
            hidden = hidden.with(name, passwords.hideInSecret(passwords.hideIn(object, schema)));
        }
        String text = textOf(expression, inputs);
        String masked = passwords.foundAny() ? textOf(expression, hidden) : text;
        return masked.equals(text) || masked.equals(passwords.hideIn(text)) ? masked : "";
    }

    private String textOf(String expression, PolicyInputs inputs) {
        try {
            return new ExpressionRun(policy, request, inputs.without("authorizer"))
                    .evaluate(expression)
                    .asText("");
        } catch (PolicyFailure | NotKnownException e) {
            return "";
        }
    }

    private static int statusOf(JsonNode validation) {
        return switch (Members.text(validation, "reason")) {
            case "Unauthorized" -> 401;
            case "Forbidden" -> 403;
            case "RequestEntityTooLarge" -> 413;
            default -> INVALID;
        };
    }

    private void actOn(PolicyFailure failure) {
        if (!policy.ignoresFailures()) {
            act(INVALID, String.valueOf(failure.getMessage()));
        }
    }

    private void act(int status, String message) {
        if (actions.contains("Deny")) {
            deny(status, message);
        } else if (actions.contains("Warn") && doubt != null) {
            skip(doubt);
        } else if (actions.contains("Warn")) {
            request.admission.warn(Code.ADMISSION_POLICY, JsonPointer.empty(), binding.title() + " warns: " + message);
        }
    }

    private void refuseFor(PolicyFailure failure) {
        if (!policy.ignoresFailures()) {
            deny(INVALID, String.valueOf(failure.getMessage()));
        }
    }

    private void deny(int status, String message) {
        if (doubt != null) {
            skip(doubt);
        } else {
            request.admission.deny(
                    status,
                    Code.ADMISSION_POLICY,
                    List.of(new AdmissionRequest.Fault(
                            JsonPointer.empty(), binding.title() + " denies it: " + message)));
        }
    }

    private void skip(NotKnownException why) {
        request.admission.skip(why.code(), binding.notChecked(why));
    }
}
