package dev.fieldwise.handler.internal.check;

import java.util.regex.Pattern;

/** The forms that Kubernetes requires of names. */
public enum Names {
    DNS_LABEL(
            63,
            "[a-z0-9](?:[-a-z0-9]*[a-z0-9])?",
            "lower-case letters, digits and '-', with a letter or digit at each end"),
    DNS_SUBDOMAIN(
            253,
            "[a-z0-9](?:[-a-z0-9]*[a-z0-9])?(?:\\.[a-z0-9](?:[-a-z0-9]*[a-z0-9])?)*",
            "lower-case letters, digits, '-' and '.', with a letter or digit at each end"),
    PATH_SEGMENT(Integer.MAX_VALUE, "(?!\\.\\.?$)[^/%]+", "free of '/' and '%', and neither '.' nor '..'"),
    LABEL_VALUE(
            63,
            "(?:[A-Za-z0-9](?:[-\\w.]*[A-Za-z0-9])?)?",
            "letters, digits, '-', '_' and '.', with a letter or digit at each end");

    private final int longest;
    private final Pattern form;
    private final String description;

    Names(int longest, String form, String description) {
        this.longest = longest;
        this.form = Pattern.compile(form);
        this.description = description;
    }

    /** Checks a key such as {@code example.com/name}, whose prefix is optional. */
    static void checkQualified(String key, Place place) {
        int slash = key.indexOf('/');
        String name = key.substring(slash + 1);
        if (name.isEmpty()
                || !LABEL_VALUE.allows(name)
                || (slash >= 0 && !DNS_SUBDOMAIN.allows(key.substring(0, slash)))) {
            place.report("the key must be an optional DNS name and '/', then at most 63 " + LABEL_VALUE.description);
        }
    }

    public boolean allows(String name) {
        return name.length() <= longest && form.matcher(name).matches();
    }

    void check(String name, Place place) {
        if (!allows(name)) {
            place.report(
                    name.length() > longest ? "must be at most " + longest + " characters" : "must be " + description);
        }
    }
}
