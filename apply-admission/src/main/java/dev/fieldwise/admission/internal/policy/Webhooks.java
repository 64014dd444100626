package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;

/** The mutating or the validating webhooks. A server calls them, and anybody else names those that a cluster would call, or might. */
public final class Webhooks implements AdmissionController {
    private final boolean mutates;
    private final Candidates<Policy> webhooks;

    public Webhooks(boolean mutates) {
        this.mutates = mutates;
        this.webhooks = new Candidates<>(
                (configurations, none) -> read(configurations),
                (webhook, sort) -> sort.isSeenByWebhooks() && webhook.match.concerns(sort));
    }

    @Override
    public boolean handles(AdmissionRequest request) {
        return !concerning(request).isEmpty();
    }

    /** A mutating webhook is called for an invalid object too, and may mend it. */
    @Override
    public void mutate(AdmissionRequest request) {
        if (mutates) {
            run(request);
        }
    }

    /** A deletion has only this one round. */
    @Override
    public void validate(AdmissionRequest request) {
        if (!mutates || request.action() == AdmissionRequest.Action.DELETE) {
            run(request);
        }
    }

    private void run(AdmissionRequest admission) {
        WebhookRun run = new WebhookRun(new PolicyRequest(admission, !mutates), concerning(admission));
        admission
                .webhookCaller()
                .ifPresentOrElse(
                        caller -> {
                            if (mutates) {
                                run.mutate(caller, () -> admission.reinvokeBefore(this));
                            } else {
                                run.validate(caller);
                            }
                        },
                        run::name);
    }

    private List<Policy> concerning(AdmissionRequest request) {
        String kind = mutates ? "MutatingWebhookConfiguration" : "ValidatingWebhookConfiguration";
        return webhooks.among(request.list(Policy.GROUP + "/v1", kind, ""), List.of(), request);
    }

    private List<Policy> read(List<JsonNode> configurations) {
        return configurations.stream()
                .flatMap(configuration -> JsonNodes.values(configuration.path("webhooks")))
                .map(webhook -> new Policy(
                        Members.text(webhook, "name"), webhook, new MatchResources(webhook, "rules"), mutates))
                .toList();
    }
}
