package dev.fieldwise.kinds.internal.pod;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** The validation of the Windows part of a security context. */
final class WindowsOptions {
    private static final Format NET_BIOS_DOMAIN = Format.pattern(15, "", "[^\\\\/:*?\"<>|.][^\\\\/:*?\"<>|]*");

    private static final Format DNS_DOMAIN = Format.pattern(
            255,
            "",
            "[a-zA-Z0-9](?:[-a-zA-Z0-9]{0,61}[a-zA-Z0-9])?(?:\\.[a-zA-Z0-9](?:[-a-zA-Z0-9]{0,61}[a-zA-Z0-9])?)*");

    private static final Format USER = Format.pattern(104, "", "(?![. ]+$)[^\"/\\\\:;|=,+*?<>@\\[\\]]+");

    private static final Format USER_NAME = new Format(
            "a Windows user of at most 104 characters, optionally after a domain and '\\'", WindowsOptions::isUserName);

    private WindowsOptions() {}

    static void validate(Field options) {
        options.get("gmsaCredentialSpecName").matches(Names.DNS_SUBDOMAIN);
        options.get("gmsaCredentialSpec")
                .as(Reason.INVALID)
                .ifSet(Field::required)
                .maxLength(64 * 1024);
        options.get("runAsUserName").matches(USER_NAME);
    }

    private static boolean isUserName(String text) {
        int separator = text.indexOf('\\');
        String domain = text.substring(0, Math.max(0, separator));
        return text.chars().noneMatch(character -> character < ' ' || character == 0x7f)
                && USER.allows(text.substring(separator + 1))
                && (separator < 0 || NET_BIOS_DOMAIN.allows(domain) || DNS_DOMAIN.allows(domain));
    }
}
