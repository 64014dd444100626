package dev.fieldwise.model.internal.formats;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The format {@code duration}: Go's syntax, such as {@code 1h2.5m}, or any text that holds the likes of {@code 2 weeks}. */
public final class Durations {
    private static final String GO_TERM = "(?=\\.?\\d)(\\d*+)(?:\\.(\\d*+))?(ns|us|µs|μs|ms|s|m|h)";
    private static final Pattern GO_TERMS = Pattern.compile(GO_TERM);
    private static final Pattern GO_SYNTAX = Pattern.compile("[-+]?(?:0|(?:" + GO_TERM + ")++)");
    private static final Pattern LOOSE_TERMS = Pattern.compile("(?<!\\d)(\\d++)[ \\t\\n\\f\\r]*+([A-Za-zµ]++)");
    private static final int NANOSECOND_DIGITS = 18;

    private static final List<Unit> UNITS = List.of(
            new Unit("ns|nano.*", Duration.ofNanos(1)),
            new Unit("us|µs|μs|micro.*", Duration.ofNanos(1000)),
            new Unit("ms|milli.*", Duration.ofMillis(1)),
            new Unit("s|sec.*", Duration.ofSeconds(1)),
            new Unit("m|min.*", Duration.ofMinutes(1)),
            new Unit("h|hr|hour.*", Duration.ofHours(1)),
            new Unit("d|day.*", Duration.ofDays(1)),
            new Unit("w|wk|week.*", Duration.ofDays(7)));

    private Durations() {}

    /** The duration that the server reads, or nothing if the text does not have the format. */
    public static Optional<Duration> parse(String text) {
        try {
            return inGoSyntax(text).or(() -> loosely(text)).map(Duration::ofNanos);
        } catch (NumberFormatException tooLarge) {
            return Optional.empty();
        }
    }

    /** In nanoseconds. */
    public static Optional<Long> inGoSyntax(String text) {
        if (!GO_SYNTAX.matcher(text).matches()) {
            return Optional.empty();
        }
        BigInteger sum = BigInteger.ZERO;
        for (Matcher term = GO_TERMS.matcher(text); term.find(); ) {
            String fraction = Objects.requireNonNullElse(term.group(2), "");
            BigDecimal amount = new BigDecimal(Long.toUnsignedString(Long.parseUnsignedLong("0" + term.group(1))) + "."
                    + fraction.substring(0, Math.min(fraction.length(), NANOSECOND_DIGITS)));
            sum = sum.add(
                    amount.multiply(BigDecimal.valueOf(nanosOf(term.group(3)).orElseThrow()))
                            .toBigInteger());
        }
        return Optional.of(text.startsWith("-") ? sum.negate() : sum)
                .filter(nanos -> nanos.bitLength() < Long.SIZE)
                .map(BigInteger::longValue);
    }

    /** Signs, fractions and unknown units are passed over, and a sum that is too large wraps around. */
    private static Optional<Long> loosely(String text) {
        return LOOSE_TERMS
                .matcher(text)
                .results()
                .flatMap(term -> {
                    long amount = Long.parseLong(term.group(1));
                    return nanosOf(term.group(2)).map(nanos -> amount * nanos).stream();
                })
                .reduce(Long::sum);
    }

    private static Optional<Long> nanosOf(String unitName) {
        return UNITS.stream()
                .filter(unit -> unit.names().matcher(unitName).matches())
                .findFirst()
                .map(unit -> unit.length().toNanos());
    }

    private record Unit(Pattern names, Duration length) {
        Unit(String names, Duration length) {
            this(Pattern.compile(names, Pattern.CASE_INSENSITIVE), length);
        }
    }
}
