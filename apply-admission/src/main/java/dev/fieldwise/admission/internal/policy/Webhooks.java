package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Names each webhook that a cluster would call for a request, or might. It calls none. */
public final class Webhooks implements AdmissionController {
    private static final String API_VERSION = Policy.GROUP + "/v1";

    private final Candidates<Policy> webhooks = new Candidates<>(
            Webhooks::read, (webhook, sort) -> sort.isSeenByWebhooks() && webhook.match.concerns(sort));

    @Override
    public boolean handles(AdmissionRequest request) {
        return !concerning(request).isEmpty();
    }

    /** A mutating webhook is called for an invalid object too, and may mend it. */
    @Override
    public void mutate(AdmissionRequest request) {
        report(request, false);
    }

    @Override
    public void validate(AdmissionRequest request) {
        report(request, true);
    }

    private void report(AdmissionRequest admission, boolean isValidating) {
        PolicyRequest request = new PolicyRequest(admission, isValidating);
        for (Policy webhook : concerning(admission)) {
            // A deletion has only this one round.
            boolean isDue = webhook.mutates != isValidating || admission.action() == AdmissionRequest.Action.DELETE;
            if (isDue && mayTake(webhook, request)) {
                admission.skip(Code.WEBHOOKS, "the webhook " + webhook.name + " would be called");
            }
        }
    }

    private static boolean mayTake(Policy webhook, PolicyRequest request) {
        Optional<String> version = webhook.match.matchedVersion(request.sort, request.admission.name());
        try {
            return version.isPresent()
                    && webhook.match.selectsObject(request.admission)
                    && maySelectNamespace(webhook, request)
                    && webhook.meetsConditions(request, version.get(), NullNode.getInstance());
        } catch (PolicyFailure failure) {
            return !webhook.ignoresFailures();
        } catch (NotKnownException unknown) {
            return true;
        }
    }

    private static boolean maySelectNamespace(Policy webhook, PolicyRequest request) {
        try {
            return webhook.match.selectsNamespace(request);
        } catch (NotKnownException unknown) {
            return true;
        }
    }

    private List<Policy> concerning(AdmissionRequest request) {
        return webhooks.among(
                request.list(API_VERSION, "MutatingWebhookConfiguration", ""),
                request.list(API_VERSION, "ValidatingWebhookConfiguration", ""),
                request);
    }

    private static List<Policy> read(List<JsonNode> mutating, List<JsonNode> validating) {
        return Stream.concat(read(mutating, true), read(validating, false)).toList();
    }

    private static Stream<Policy> read(List<JsonNode> configurations, boolean mutates) {
        return configurations.stream()
                .flatMap(configuration -> JsonNodes.values(configuration.path("webhooks")))
                .map(webhook -> new Policy(
                        Members.text(webhook, "name"), webhook, new MatchResources(webhook, "rules"), mutates));
    }
}
