package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a MutatingWebhookConfiguration or a ValidatingWebhookConfiguration. */
public enum WebhookConfigurations implements Strategy {
    MUTATING,
    VALIDATING;

    private static final Format NAME = new Format(
            253,
            "a DNS name of at least three parts, such as check.example.com",
            name -> Names.DNS_SUBDOMAIN.allows(name) && name.indexOf('.') != name.lastIndexOf('.'));

    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.GENERATIONS, Trait.BARE_FINALIZERS)
                .columns(() -> List.of(Column.NAME, Column.size("Webhooks", "webhooks"), Column.AGE));
    }

    /** The removed beta API allowed shared names, side effects and any review version. What it stored may keep them. */
    @Override
    public void validate(Field configuration) {
        Field webhooks = configuration.get("webhooks");
        List<Field> old = webhooks.old().items();
        if (old.stream().map(webhook -> webhook.get("name").text()).distinct().count() == old.size()) {
            webhooks.uniqueBy(webhook -> webhook.get("name"));
        }
        boolean hadSideEffects =
                old.stream().anyMatch(webhook -> webhook.get("sideEffects").is("Some", "Unknown"));
        boolean hadKnownVersions = old.stream().allMatch(WebhookConfigurations::takesKnownVersion);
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
        if (this == MUTATING) {
            webhooks.items()
                    .forEach(webhook -> webhook.get("reinvocationPolicy").oneOf("Never", "IfNeeded"));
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
