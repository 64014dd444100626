package dev.fieldwise.handler.internal.kinds.admissionregistration;

import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Format;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Union;
import java.util.List;
import java.util.stream.Stream;

/** The rules that validating and mutating webhooks share. */
final class Webhooks {
    private static final Format NAME = new Format(
            253,
            "a DNS name of at least three parts, such as check.example.com",
            name -> Names.DNS_SUBDOMAIN.allows(name) && name.indexOf('.') != name.lastIndexOf('.'));

    private static final Format SERVICE_PATH = new Format(
            "a path that begins with '/', and whose segments are lower-case DNS names", Webhooks::isServicePath);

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
            validateReviewVersions(webhook.get("admissionReviewVersions")
                    .required()
                    .must(takesKnownVersion(webhook) || !hadKnownVersions, "must include v1 or v1beta1"));
        }
    }

    private static void validateWebhook(Field webhook) {
        webhook.get("name").required().matches(NAME);
        webhook.get("failurePolicy").supported();
        webhook.get("timeoutSeconds").between(1, 30);
        validateClientConfig(webhook.get("clientConfig"));
        webhook.get("rules").items().forEach(Matching::validateRule);
        Matching.validatePolicyAndSelectors(webhook);
        Matching.validateConditions(webhook.get("matchConditions"));
    }

    private static boolean takesKnownVersion(Field webhook) {
        return webhook.get("admissionReviewVersions").items().stream().anyMatch(version -> version.is("v1", "v1beta1"));
    }

    private static void validateReviewVersions(Field versions) {
        versions.uniqueBy(version -> version.as(Reason.INVALID));
        versions.items().forEach(version -> version.matches(Names.DNS_1035_LABEL));
    }

    private static void validateClientConfig(Field config) {
        Union target = config.union("url", "service").atLeastOne().atMostOne(config.as(Reason.REQUIRED));
        if (target.chosen().size() == 1) {
            config.get("url").ifSet(WebhookUrls::validate);
            config.get("service").ifSet(Webhooks::validateService);
        }
    }

    private static void validateService(Field service) {
        // The server names each of these two when the other is missing.
        service.get("name").causeAt(service.get("namespace")).required();
        service.get("namespace").causeAt(service.get("name")).required();
        service.get("port").between(1, 65535);
        service.get("path").matches(SERVICE_PATH);
    }

    private static boolean isServicePath(String path) {
        if (path.isEmpty() || path.equals("/")) {
            return true;
        }
        String trimmed = path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        return path.startsWith("/")
                && Stream.of(trimmed.substring(1).split("/", -1)).allMatch(Names.DNS_SUBDOMAIN::allows);
    }
}
