package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.formats.Urls;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.Union;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules for how the server reaches a webhook, and for the versions of the review that it sends there. */
public final class ClientConfigs {
    private static final Format SERVICE_PATH = new Format(
            "a path that begins with '/', and whose segments are lower-case DNS names", ClientConfigs::isServicePath);
    private static final Pattern PARTS = Pattern.compile(
            "(?:(?<scheme>[A-Za-z][-+.A-Za-z0-9]*):)?(?://(?<user>[^/?#]*@)?(?<host>[^/?#]*))?"
                    + "(?<path>[^?#]*)\\??(?<query>[^#]*)#?(?<fragment>.*)",
            Pattern.DOTALL);

    private static final Pattern CONTROL_CHARACTER = Pattern.compile("^[^#]*\\p{Cntrl}");
    private static final Pattern COLON_IN_FIRST_SEGMENT = Pattern.compile("^[^/]*:");

    private ClientConfigs() {}

    public static void validate(Field config) {
        Union target = config.union("url", "service").atLeastOne().atMostOne(config.as(Reason.REQUIRED));
        if (target.chosen().size() == 1) {
            config.get("url").ifSet(ClientConfigs::validateUrl);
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

    private static void validateUrl(Field url) {
        Matcher parts = PARTS.matcher(url.text());
        if (!parts.matches() || isMalformed(parts)) {
            url.report(Reason.REQUIRED, "must be a well-formed URL, such as https://example.com/path");
            return;
        }
        url.must("https".equalsIgnoreCase(parts.group("scheme")), "must begin with https://")
                .must(!part(parts, "host").isEmpty(), "must have a host")
                .must(part(parts, "user").isEmpty(), "may not have a user or password")
                .must(part(parts, "query").isEmpty(), "may not have a query")
                .must(part(parts, "fragment").isEmpty(), "may not have a fragment");
    }

    private static boolean isMalformed(Matcher parts) {
        String authority = part(parts, "user") + part(parts, "host");
        String path = part(parts, "path");
        boolean hasScheme = parts.group("scheme") != null;
        boolean isOpaque = hasScheme && !path.startsWith("/");
        return CONTROL_CHARACTER.matcher(parts.group()).find()
                || !Urls.isAuthority(authority)
                || (!hasScheme && COLON_IN_FIRST_SEGMENT.matcher(path).find())
                || (!isOpaque && Urls.hasBrokenEscape(path))
                || Urls.hasBrokenEscape(part(parts, "fragment"));
    }

    private static String part(Matcher parts, String name) {
        return Objects.requireNonNullElse(parts.group(name), "");
    }
}
