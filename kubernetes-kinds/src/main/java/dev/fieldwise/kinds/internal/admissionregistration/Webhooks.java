package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** The rules that validating and mutating webhooks share. */
final class Webhooks {
    private static final Format NAME = new Format(
            253,
            "a DNS name of at least three parts, such as check.example.com",
            name -> Names.DNS_SUBDOMAIN.allows(name) && name.indexOf('.') != name.lastIndexOf('.'));

    private Webhooks() {}

    /** The removed beta API allowed shared names, side effects and any review version. What it stored may keep them. */
    static void validate(Field webhooks) {
        List<Field> old = webhooks.old().items();
        if (old.stream().map(webhook -> webhook.get("name").text()).distinct().count() == old.size()) {
            webhooks.uniqueBy(webhook -> webhook.get("name"));
        }
        boolean hadSideEffects =
                old.stream().anyMatch(webhook -> webhook.get("sideEffects").is("Some", "Unknown"));
        boolean hadKnownVersions = old.stream().allMatch(Webhooks::takesKnownVersion);
        for (Field webhook : webhooks.items()) {
            validateWebhook(webhook);
            Field sideEffects = webhook.get("sideEffects").mustBeSet();
            if (hadSideEffects) {
                sideEffects.supported();
            } else {
                sideEffects.oneOf("None", "NoneOnDryRun");
            }
            ClientConfigs.validateReviewVersions(webhook.get("admissionReviewVersions")
                    .required()
                    .must(takesKnownVersion(webhook) || !hadKnownVersions, "must include v1 or v1beta1"));
        }
    }

    private static void validateWebhook(Field webhook) {
        webhook.get("name").required().matches(NAME);
        webhook.get("failurePolicy").supported();
        webhook.get("timeoutSeconds").between(1, 30);
        ClientConfigs.validate(webhook.get("clientConfig"));
        webhook.get("rules").items().forEach(Matching::validateRule);
        Matching.validatePolicyAndSelectors(webhook);
        Matching.validateConditions(webhook.get("matchConditions"));
    }

    private static boolean takesKnownVersion(Field webhook) {
        return webhook.get("admissionReviewVersions").items().stream().anyMatch(version -> version.is("v1", "v1beta1"));
    }
}
