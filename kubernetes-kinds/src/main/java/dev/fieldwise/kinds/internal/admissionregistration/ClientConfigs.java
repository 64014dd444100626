package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.Union;
import java.util.stream.Stream;

/** The rules for how the server reaches a webhook, and for the versions of the review that it sends there. */
public final class ClientConfigs {
    private static final Format SERVICE_PATH = new Format(
            "a path that begins with '/', and whose segments are lower-case DNS names", ClientConfigs::isServicePath);

    private ClientConfigs() {}

    public static void validate(Field config) {
        Union target = config.union("url", "service").atLeastOne().atMostOne(config.as(Reason.REQUIRED));
        if (target.chosen().size() == 1) {
            config.get("url").ifSet(WebhookUrls::validate);
            config.get("service").ifSet(ClientConfigs::validateService);
        }
    }

    public static void validateReviewVersions(Field versions) {
        versions.uniqueBy(version -> version.as(Reason.INVALID));
        versions.items().forEach(version -> version.matches(Names.DNS_1035_LABEL));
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
