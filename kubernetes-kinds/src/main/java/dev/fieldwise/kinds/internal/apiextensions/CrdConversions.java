package dev.fieldwise.kinds.internal.apiextensions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.kinds.internal.admissionregistration.ClientConfigs;
import dev.fieldwise.model.internal.rules.Field;

/** The rules for how a CRD's versions are converted. The server's causes spell these fields as its internal version does. */
final class CrdConversions {
    private CrdConversions() {}

    static void validate(Field conversion) {
        Field strategy = conversion.get("strategy").required().oneOf("None", "Webhook");
        Field config = clientConfig(conversion);
        Field versions =
                conversion.at("webhook.conversionReviewVersions").causeAt(conversion, "conversionReviewVersions");
        if (!strategy.is("Webhook")) {
            config.forbidden("unless the strategy is Webhook");
            if (!versions.isEmpty()) {
                versions.forbidden("unless the strategy is Webhook");
            }
            return;
        }
        config.required().ifSet(ClientConfigs::validate);
        ClientConfigs.validateReviewVersions(versions.required());
        versions.must(
                hasKnownVersion(versions) || (!versions.old().isEmpty() && !hasKnownVersion(versions.old())),
                "must include v1 or v1beta1");
    }

    /** A placeholder will do until the CRD is established, and for as long as it is one. */
    static void validateNewBundle(Field conversion) {
        Field bundle = clientConfig(conversion).get("caBundle");
        if (conversion.get("strategy").is("Webhook") && isUsable(bundle.old())) {
            bundle.must(isUsable(bundle), "must hold a certificate in PEM");
        }
    }

    private static Field clientConfig(Field conversion) {
        return conversion.at("webhook.clientConfig").causeAt(conversion, "webhookClientConfig");
    }

    private static boolean hasKnownVersion(Field versions) {
        return versions.items().stream().anyMatch(version -> version.is("v1", "v1beta1"));
    }

    private static boolean isUsable(Field bundle) {
        return bundle.isEmpty() || new String(bundle.bytes(), UTF_8).contains("-----BEGIN CERTIFICATE-----");
    }
}
