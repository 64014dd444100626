package dev.fieldwise.model.internal.formats;

import java.util.Locale;
import java.util.stream.Stream;

/** The forms of the names that many kinds share. */
public final class Names {
    private static final Alphabet LOWER_CASE = Alphabet.of("a-z0-9");
    private static final Alphabet OF_DNS_LABELS = Alphabet.of("-a-z0-9");
    private static final Alphabet WITHOUT_LETTERS = Alphabet.of("-0-9");
    private static final Alphabet ALPHANUMERIC = Alphabet.of("A-Za-z0-9");
    private static final Alphabet OF_KEYS = Alphabet.of("-_.A-Za-z0-9");
    private static final String ENDS = ", with a letter or digit at each end";

    public static final Format DNS_LABEL =
            new Format(63, "lower-case letters, digits and '-'" + ENDS, text -> isDnsLabel(text, 0, text.length()));

    public static final Format DNS_1035_LABEL = new Format(
            63,
            "lower-case letters, digits and '-', with a letter first and a letter or digit last",
            text -> DNS_LABEL.allows(text) && text.charAt(0) >= 'a');

    public static final Format DNS_SUBDOMAIN =
            new Format(253, "lower-case letters, digits, '-' and '.'" + ENDS, Names::isDnsSubdomain);

    public static final Format PATH_SEGMENT = new Format(
            "free of '/' and '%', and neither '.' nor '..'",
            text -> !text.equals(".") && !text.equals("..") && !text.contains("/") && !text.contains("%"));

    public static final Format LABEL_VALUE = new Format(
            63,
            "letters, digits, '-', '_' and '.'" + ENDS,
            text -> text.isEmpty() || isWord(text, 0, text.length(), OF_KEYS, ALPHANUMERIC));

    /** The name of a kind, which is checked in lower case. */
    public static final Format KIND = new Format(
            63,
            "letters, digits and '-', with a letter first and a letter or digit last",
            kind -> DNS_1035_LABEL.allows(kind.toLowerCase(Locale.ROOT)));

    /** Such as the key of a label. */
    public static final Format QUALIFIED_NAME = new Format(
            "an optional DNS name and '/', then at most 63 " + LABEL_VALUE.description(), Names::isQualified);

    /** Such as {@code example.com/my-controller}. */
    public static final Format DOMAIN_PREFIXED_PATH =
            new Format("a DNS name, '/' and a path, such as example.com/name", Names::isDomainPrefixedPath);

    /** The key of a ConfigMap or Secret, which becomes a file name. */
    public static final Format CONFIG_KEY = new Format(
            253,
            "letters, digits, '-', '_' and '.', and neither be '.' nor begin with '..'",
            text -> OF_KEYS.spells(text) && !text.equals(".") && !text.startsWith(".."));

    public static final Format PORT_NAME = new Format(
            15,
            "lower-case letters, digits and single '-', with at least one letter, and no '-' at either end",
            text -> DNS_LABEL.allows(text) && !text.contains("--") && !WITHOUT_LETTERS.spells(text));
    /** The name of a signer of certificates. */
    public static final Format SIGNER_NAME = new Format(
            571, "a domain with a dot, '/' and a name in lower case, such as example.com/signer", Names::isSignerName);

    private Names() {}

    /** A prefix, as a name that begins with it. Letters will follow, so it may end in a dash. */
    public static String completed(String prefix) {
        return prefix.length() > 1 && prefix.endsWith("-") ? prefix.substring(0, prefix.length() - 1) + "a" : prefix;
    }

    private static boolean isDnsSubdomain(String text) {
        int start = 0;
        for (int dot = text.indexOf('.'); dot >= 0; dot = text.indexOf('.', start)) {
            if (!isDnsLabel(text, start, dot)) {
                return false;
            }
            start = dot + 1;
        }
        return isDnsLabel(text, start, text.length());
    }

    private static boolean isDnsLabel(String text, int start, int end) {
        return isWord(text, start, end, OF_DNS_LABELS, LOWER_CASE);
    }

    private static boolean isWord(String text, int start, int end, Alphabet inside, Alphabet ends) {
        return inside.spells(text, start, end) && ends.has(text.charAt(start)) && ends.has(text.charAt(end - 1));
    }

    private static boolean isQualified(String key) {
        int slash = key.indexOf('/');
        String name = key.substring(slash + 1);
        return !name.isEmpty()
                && LABEL_VALUE.allows(name)
                && (slash < 0 || DNS_SUBDOMAIN.allows(key.substring(0, slash)));
    }

    private static boolean isDomainPrefixedPath(String text) {
        int slash = text.indexOf('/');
        return slash > 0
                && DNS_SUBDOMAIN.allows(text.substring(0, slash))
                && text.substring(slash + 1).matches("[-\\w/.~%!$&'()*+,;=:]+");
    }

    private static boolean isSignerName(String name) {
        String[] parts = name.split("/", -1);
        return parts.length == 2
                && parts[0].length() <= 253
                && parts[0].contains(".")
                && Stream.of(parts[0].split("\\.", -1)).allMatch(Names.DNS_LABEL::allows)
                && Stream.of(parts[1].split("\\.", -1)).allMatch(Names.DNS_SUBDOMAIN::allows);
    }
}
