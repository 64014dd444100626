package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Urls;
import dev.fieldwise.model.internal.rules.Field;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules for the URL of a webhook. The server reads URLs more leniently than {@link java.net.URI} does. */
final class WebhookUrls {
    private static final Pattern PARTS = Pattern.compile(
            "(?:(?<scheme>[A-Za-z][-+.A-Za-z0-9]*):)?(?://(?<user>[^/?#]*@)?(?<host>[^/?#]*))?"
                    + "(?<path>[^?#]*)\\??(?<query>[^#]*)#?(?<fragment>.*)",
            Pattern.DOTALL);

    private static final Pattern CONTROL_CHARACTER = Pattern.compile("^[^#]*\\p{Cntrl}");
    private static final Pattern COLON_IN_FIRST_SEGMENT = Pattern.compile("^[^/]*:");

    private WebhookUrls() {}

    static void validate(Field url) {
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
