package dev.fieldwise.model.internal.formats;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The format {@code email}: one address of RFC 5322, which may have a display name, comments and a group around it. */
public final class MailAddresses {
    private static final String SPECIALS = "\\x00-\\x20\\x7f()<>\\[\\]:;@\\\\,\"";
    private static final String ATOM = "[^." + SPECIALS + "]++";
    private static final String DOT_ATOM = ATOM + "(?:\\." + ATOM + ")*+";
    private static final String QUOTABLE = "(?:[\\t[^\\p{Cntrl}\\\\\"]]|\\\\[\\t\\P{Cntrl}])";
    private static final String SPACE = "[ \\t]*+";
    private static final String COMMENTS = "(?:[ \\t]|\\(\\))*+";
    private static final String PHRASE = "(?:(?:[^" + SPECIALS + "]++|\"" + QUOTABLE + "*+\")" + COMMENTS + ")++";
    private static final String ADDRESS =
            SPACE + "(?:" + DOT_ATOM + "|\"" + QUOTABLE + "++\")@" + SPACE + "(?:" + DOT_ATOM + "|\\[([^\\]]*+)])";
    private static final String MAILBOX = SPACE + "(?:" + ADDRESS + "|(?:" + PHRASE + ")?<" + ADDRESS + ">)" + COMMENTS;

    /** Its groups capture only an IP address that stands for the domain. */
    private static final Pattern MAILBOX_OR_GROUP =
            Pattern.compile(MAILBOX + "|" + SPACE + PHRASE + ":" + MAILBOX + ";" + COMMENTS);

    private MailAddresses() {}

    public static boolean isAddress(String text) {
        Matcher parts = MAILBOX_OR_GROUP.matcher(withCommentsEmptied(text));
        return parts.matches()
                && IntStream.rangeClosed(1, parts.groupCount())
                        .mapToObj(parts::group)
                        .allMatch(
                                ip -> ip == null || IpAddress.parseStrictly(ip).isPresent());
    }

    /** Comments nest, which a pattern cannot follow. */
    private static String withCommentsEmptied(String text) {
        StringBuilder kept = new StringBuilder();
        int depth = 0;
        boolean isQuoted = false;
        boolean isEscaped = false;
        for (int index = 0; index < text.length(); index++) {
            char next = text.charAt(index);
            boolean isSyntax = !isEscaped && !isQuoted;
            depth -= (isSyntax && next == ')' && depth > 0) ? 1 : 0;
            if (depth == 0) {
                kept.append(next);
                isQuoted ^= !isEscaped && next == '"';
            }
            depth += (isSyntax && next == '(') ? 1 : 0;
            isEscaped = !isEscaped && next == '\\';
        }
        return kept.toString();
    }
}
