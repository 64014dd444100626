package dev.fieldwise.handler.internal.rules;

/** The forms of the names that many kinds share. */
public final class Names {
    private static final String LABEL = "[a-z0-9](?:[-a-z0-9]*[a-z0-9])?";
    private static final String ENDS = ", with a letter or digit at each end";

    public static final Format DNS_LABEL = Format.pattern(63, "lower-case letters, digits and '-'" + ENDS, LABEL);

    public static final Format DNS_1035_LABEL = new Format(
            63,
            "lower-case letters, digits and '-', with a letter first and a letter or digit last",
            text -> DNS_LABEL.allows(text) && text.charAt(0) >= 'a');

    public static final Format DNS_SUBDOMAIN =
            Format.pattern(253, "lower-case letters, digits, '-' and '.'" + ENDS, LABEL + "(?:\\." + LABEL + ")*");

    public static final Format PATH_SEGMENT = new Format(
            "free of '/' and '%', and neither '.' nor '..'",
            text -> !text.equals(".") && !text.equals("..") && !text.contains("/") && !text.contains("%"));

    public static final Format LABEL_VALUE =
            Format.pattern(63, "letters, digits, '-', '_' and '.'" + ENDS, "(?:[A-Za-z0-9](?:[-\\w.]*[A-Za-z0-9])?)?");

    /** Such as the key of a label. */
    public static final Format QUALIFIED_NAME = new Format(
            "an optional DNS name and '/', then at most 63 " + LABEL_VALUE.description(), Names::isQualified);

    /** Such as {@code example.com/my-controller}. */
    public static final Format DOMAIN_PREFIXED_PATH =
            new Format("a DNS name, '/' and a path, such as example.com/name", Names::isDomainPrefixedPath);

    /** The key of a ConfigMap or Secret, which becomes a file name. */
    public static final Format CONFIG_KEY = Format.pattern(
            253,
            "letters, digits, '-', '_' and '.', and neither be '.' nor begin with '..'",
            "(?!\\.$|\\.\\.)[-\\w.]+");

    public static final Format PORT_NAME = Format.pattern(
            15,
            "lower-case letters, digits and single '-', with at least one letter, and no '-' at either end",
            "(?=.*[a-z])[a-z0-9]+(?:-[a-z0-9]+)*");

    private Names() {}

    /** A prefix, as a name that begins with it. Letters will follow, so it may end in a dash. */
    public static String completed(String prefix) {
        return prefix.length() > 1 && prefix.endsWith("-") ? prefix.substring(0, prefix.length() - 1) + "a" : prefix;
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
}
