package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.BOOL;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.STRING;

import com.google.common.collect.Comparators;
import com.google.common.primitives.UnsignedLong;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A semantic version, and the library for those. Build metadata counts for nothing, so it is not kept. */
record Semver(List<UnsignedLong> numbers, List<String> preRelease) implements Comparable<Semver> {
    private static final Type<Semver> SEMVER = Type.opaque("kubernetes.Semver", Semver.class);
    private static final Pattern PARTS =
            Pattern.compile("(\\d++\\.\\d++\\.\\d++)(?:-([-.\\p{Alnum}]++))?(?:\\+([-.\\p{Alnum}]++))?");
    private static final Pattern DIGITS = Pattern.compile("\\d++");
    private static final Pattern LOOSE_START = Pattern.compile("v?(\\d++)(?:$|\\.(\\d++)(?:$|\\.(?=\\d|..)(\\d*+)))");

    /** Numbers come before words. Having no leading zeros, they are ordered by length first. */
    private static final Comparator<String> IDENTIFIER_ORDER = Comparator.comparingInt(
                    (String identifier) -> isNumeric(identifier) ? identifier.length() : Integer.MAX_VALUE)
            .thenComparing(Comparator.naturalOrder());

    private static final Comparator<Semver> PRECEDENCE = Comparator.comparing(
                    Semver::numbers, Comparators.lexicographical(Comparator.<UnsignedLong>naturalOrder()))
            .thenComparing(version -> version.preRelease.isEmpty())
            .thenComparing(Semver::preRelease, Comparators.lexicographical(IDENTIFIER_ORDER));

    static void addTo(Functions library) {
        library.global("semver", SEMVER)
                .on(STRING, text -> parse(text, false).orElseThrow())
                .on(STRING, BOOL, (text, normalize) -> parse(text, normalize).orElseThrow());
        library.global("isSemver", BOOL)
                .on(STRING, text -> parse(text, false).isPresent())
                .on(STRING, BOOL, (text, normalize) -> parse(text, normalize).isPresent());
        library.method("major", INT)
                .on(SEMVER, version -> version.numbers.get(0).longValue());
        library.method("minor", INT)
                .on(SEMVER, version -> version.numbers.get(1).longValue());
        library.method("patch", INT)
                .on(SEMVER, version -> version.numbers.get(2).longValue());
        Ordering.addMethods(library, SEMVER);
    }

    private static Optional<Semver> parse(String text, boolean normalize) {
        Meter.scanned(text);
        Matcher parts = PARTS.matcher(normalize ? normalized(text) : text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        List<String> numbers = identifiers(parts.group(1));
        List<String> preRelease = identifiers(parts.group(2));
        boolean isValid = !preRelease.contains("")
                && !identifiers(parts.group(3)).contains("")
                && Stream.concat(numbers.stream(), preRelease.stream())
                        .filter(Semver::isNumeric)
                        .allMatch(Semver::isValidNumber);
        return isValid
                ? Optional.of(
                        new Semver(numbers.stream().map(UnsignedLong::valueOf).toList(), preRelease))
                : Optional.empty();
    }

    /** Drops a {@code v} and leading zeros, and fills in missing numbers. */
    private static String normalized(String text) {
        Matcher start = LOOSE_START.matcher(text);
        if (!start.lookingAt()) {
            return text;
        }
        return IntStream.rangeClosed(1, 3)
                        .mapToObj(group ->
                                ("0" + Objects.toString(start.group(group), "")).replaceFirst("^0+(?=\\d)", ""))
                        .collect(Collectors.joining("."))
                + text.substring(start.end());
    }

    private static List<String> identifiers(@Nullable String text) {
        return text == null ? List.of() : List.of(text.split("\\.", -1));
    }

    private static boolean isNumeric(String identifier) {
        return DIGITS.matcher(identifier).matches();
    }

    private static boolean isValidNumber(String digits) {
        return (digits.equals("0") || !digits.startsWith("0"))
                && IDENTIFIER_ORDER.compare(digits, UnsignedLong.MAX_VALUE.toString()) <= 0;
    }

    @Override
    public int compareTo(Semver other) {
        Meter.work(preRelease.stream().mapToLong(String::length).sum());
        return PRECEDENCE.compare(this, other);
    }
}
