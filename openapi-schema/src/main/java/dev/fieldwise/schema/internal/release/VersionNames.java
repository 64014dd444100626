package dev.fieldwise.schema.internal.release;

import java.util.Comparator;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The order of API versions such as {@code v1} and {@code v2beta1}. */
public final class VersionNames {
    /** Any other name comes first, then alpha, beta and stable versions, each by number. */
    public static final Comparator<String> BY_MATURITY = Comparator.comparing(VersionNames::maturity);

    private static final Pattern VERSION = Pattern.compile("v(\\d{1,9})(?:(alpha|beta)(\\d{1,9}))?");

    private VersionNames() {}

    private static String maturity(String name) {
        Matcher version = VERSION.matcher(name);
        return version.matches()
                ? "%-6s%9s%9s"
                        .formatted(
                                Objects.toString(version.group(2), "stable"),
                                version.group(1),
                                Objects.toString(version.group(3), ""))
                : "";
    }
}
