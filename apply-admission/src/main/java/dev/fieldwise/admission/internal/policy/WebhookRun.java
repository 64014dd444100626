package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.handler.internal.admission.WebhookCaller;
import dev.fieldwise.handler.patch.JsonPatch;
import dev.fieldwise.handler.patch.PatchException;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Takes one request through webhooks. */
final class WebhookRun {
    private static final int RANDOM_LETTERS = 5;

    private final PolicyRequest request;
    private final AdmissionRequest admission;
    private final List<Policy> webhooks;

    WebhookRun(PolicyRequest request, List<Policy> webhooks) {
        this.request = request;
        this.admission = request.admission;
        this.webhooks = webhooks;
    }

    void name() {
        for (Policy webhook : webhooks) {
            if (versionFor(webhook, failure -> skip(webhook)).isPresent()) {
                skip(webhook);
            }
        }
    }

    /** They run side by side. */
    void validate(WebhookCaller caller) {
        List<Supplier<JsonNode>> calls = webhooks.stream()
                .flatMap(webhook -> versionFor(webhook).stream()
                        .map(version -> caller.call(webhook.spec, reviewOf(version, false), false, this::warn)))
                .toList();
        for (Supplier<JsonNode> call : calls) {
            JsonNode unused = call.get();
        }
    }

    /** They run in turn. If one changes the object, those that ask for it see the result in a second round. */
    void mutate(WebhookCaller caller, Runnable earlierControllers) {
        Map<Policy, JsonNode> seen = new HashMap<>();
        JsonNode first = admission.object().deepCopy();
        for (Policy webhook : webhooks) {
            if (invoke(caller, webhook)
                    && Members.text(webhook.spec, "reinvocationPolicy").equals("IfNeeded")) {
                seen.put(webhook, admission.object().deepCopy());
            }
        }
        if (!JsonValues.equal(first, admission.object())) {
            earlierControllers.run();
            request.objectChanged();
            for (Policy webhook : webhooks) {
                if (seen.containsKey(webhook) && !JsonValues.equal(seen.get(webhook), admission.object())) {
                    invoke(caller, webhook);
                }
            }
        }
    }

    private boolean invoke(WebhookCaller caller, Policy webhook) {
        Optional<String> version = versionFor(webhook);
        if (version.isPresent()) {
            ObjectNode review = reviewOf(version.get(), true);
            JsonNode patch = caller.call(webhook.spec, review, true, this::warn).get();
            if (!patch.isEmpty()) {
                adopt(webhook, review.path("object"), patch, version.get());
            }
        }
        return version.isPresent();
    }

    private void adopt(Policy webhook, JsonNode shown, JsonNode patch, String version) {
        try {
            if (!shown.isObject() || !(JsonPatch.apply(shown, patch) instanceof ObjectNode patched)) {
                fail(webhook, 500, "its patch has or leaves no object");
                return;
            }
            if (!Target.of(patched).equals(Target.of(shown))) {
                fail(webhook, 500, "its patch changes which object this is");
                return;
            }
            Members.metadata(patched).put("name", admission.name());
            Members.copy("managedFields", shown.path("metadata"), Members.metadata(patched));
            request.review.adopt(patched, version, admission.object(), true).stream()
                    .findFirst()
                    .ifPresent(problem -> fail(webhook, 500, "the patched object does not fit its schema: " + problem));
            request.objectChanged();
        } catch (PatchException e) {
            fail(webhook, 500, "its patch does not apply: " + e.getMessage());
        }
    }

    private ObjectNode reviewOf(String version, boolean mutates) {
        ObjectNode review = JsonValues.shallowCopy(
                request.inputs(version, NullNode.getInstance()).values().apply("request"));
        review.set("oldObject", admission.old() instanceof ObjectNode old ? request.review.show(old, version) : null);
        if (admission.action() == AdmissionRequest.Action.DELETE) {
            return review.putNull("object");
        }
        JsonNode object = request.review.show(admission.object(), version);
        // The server has drawn the name already, which a cluster does only after this.
        return mutates && hasGeneratedName()
                ? review.<ObjectNode>without("name").set("object", JsonValues.withoutMetadata(object, "name"))
                : review.set("object", object);
    }

    private boolean hasGeneratedName() {
        String prefix = admission.object().at("/metadata/generateName").asText("");
        return admission.action() == AdmissionRequest.Action.CREATE
                && !prefix.isEmpty()
                && admission.name().matches(Pattern.quote(prefix) + "[a-z0-9]{" + RANDOM_LETTERS + "}");
    }

    private Optional<String> versionFor(Policy webhook) {
        return versionFor(webhook, failure -> fail(webhook, 403, "a match condition failed: " + failure.getMessage()));
    }

    /** The version in which the webhook takes the request. What is not known counts as a match. */
    private Optional<String> versionFor(Policy webhook, Consumer<PolicyFailure> onFailure) {
        Optional<String> version = webhook.match.matchedVersion(request.sort, admission.name());
        try {
            boolean matches = version.isPresent()
                    && webhook.match.selectsObject(admission)
                    && maySelectNamespace(webhook)
                    && webhook.meetsConditions(request, version.get(), NullNode.getInstance());
            return matches ? version : Optional.empty();
        } catch (PolicyFailure failure) {
            if (!webhook.ignoresFailures()) {
                onFailure.accept(failure);
            }
            return Optional.empty();
        } catch (NotKnownException unknown) {
            return version;
        }
    }

    private boolean maySelectNamespace(Policy webhook) {
        try {
            return webhook.match.selectsNamespace(request);
        } catch (NotKnownException unknown) {
            return true;
        }
    }

    private void skip(Policy webhook) {
        admission.skip(Code.WEBHOOKS, "the webhook " + webhook.name + " would be called");
    }

    private void warn(String warning) {
        admission.warn(Code.ADMISSION, JsonPointer.empty(), warning);
    }

    private void fail(Policy webhook, int status, String why) {
        admission.deny(
                status,
                Code.ADMISSION,
                List.of(new AdmissionRequest.Fault(
                        JsonPointer.empty(), "admission webhook \"" + webhook.name + "\": " + why)));
    }
}
