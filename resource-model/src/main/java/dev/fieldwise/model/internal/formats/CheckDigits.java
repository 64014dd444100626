package dev.fieldwise.model.internal.formats;

import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The formats whose last digit checks the others: ISBNs and card numbers. */
public final class CheckDigits {
    private static final Pattern ISBN_GAP = Pattern.compile("[- \\t\\n\\f\\r]");
    private static final Pattern NO_DIGIT = Pattern.compile("\\D");

    /** The prefixes and lengths of the issuers that the server knows. */
    private static final Pattern CARD = Pattern.compile("4\\d{12}(?:\\d{3})?|5[1-5]\\d{14}|6(?:011|5\\d\\d)\\d{12}"
            + "|3[47]\\d{13}|3(?:0[0-5]|[68]\\d)\\d{11}|(?:2131|1800|35\\d{3})\\d{11}");

    private CheckDigits() {}

    public static boolean isIsbn10(String text) {
        String digits = ISBN_GAP.matcher(text).replaceAll("");
        return digits.matches("\\d{9}[\\dX]") && sum(digits, (place, digit) -> (place + 1) * digit) % 11 == 0;
    }

    public static boolean isIsbn13(String text) {
        String digits = ISBN_GAP.matcher(text).replaceAll("");
        return digits.matches("\\d{13}") && sum(digits, (place, digit) -> place % 2 == 0 ? digit : 3 * digit) % 10 == 0;
    }

    /** Luhn's check, of the digits among any other characters. */
    public static boolean isCardNumber(String text) {
        String digits = NO_DIGIT.matcher(text).replaceAll("");
        return CARD.matcher(digits).matches()
                && sum(digits, (place, digit) -> place % 2 == 0 ? digit : 2 * digit % 10 + digit / 5) % 10 == 0;
    }

    /** Places count from 0 at the right, and X is ten. */
    private static int sum(String digits, IntBinaryOperator weighted) {
        return IntStream.range(0, digits.length())
                .map(place -> {
                    char digit = digits.charAt(digits.length() - 1 - place);
                    return weighted.applyAsInt(place, digit == 'X' ? 10 : digit - '0');
                })
                .sum();
    }
}
