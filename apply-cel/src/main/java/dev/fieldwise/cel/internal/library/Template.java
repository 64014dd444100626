package dev.fieldwise.cel.internal.library;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The receiver of {@code format}, such as {@code %s has %.2f%%}.
 *
 * @param texts what stands before, between and after the clauses
 */
record Template(List<String> texts, List<Clause> clauses) {
    private static final Pattern PERCENT = Pattern.compile("%(?:%|(?:\\.(\\d{1,18}))?([sdfebxXo]))?");
    private static final int DEFAULT_PRECISION = 6;
    private static final int GREATEST_PRECISION = 255;

    /** Throws {@link IllegalArgumentException} for a {@code %} that begins no clause. */
    static Template parse(String text) {
        List<String> texts = new ArrayList<>();
        List<Clause> clauses = new ArrayList<>();
        int start = 0;
        for (Matcher percent = PERCENT.matcher(text); percent.find(); ) {
            checkArgument(!percent.group().equals("%"), "a % must be followed by s, d, f, e, b, x, X, o or %");
            if (percent.group(2) != null) {
                long precision = percent.group(1) == null ? DEFAULT_PRECISION : Long.parseLong(percent.group(1));
                texts.add(text.substring(start, percent.start()).replace("%%", "%"));
                clauses.add(new Clause(percent.group(2).charAt(0), (int) Math.min(precision, GREATEST_PRECISION)));
                start = percent.end();
            }
        }
        texts.add(text.substring(start).replace("%%", "%"));
        return new Template(texts, clauses);
    }

    /** Values beyond the last clause are ignored. */
    String fill(List<?> values) {
        StringBuilder result = new StringBuilder(texts.get(0));
        for (int index = 0; index < clauses.size(); index++) {
            String printed = clauses.get(index).print(values.get(index));
            Meter.chargeOutput(printed.length());
            result.append(printed).append(texts.get(index + 1));
        }
        return result.toString();
    }
}
