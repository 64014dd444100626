package dev.fieldwise.cel.internal.library;

import static dev.fieldwise.cel.internal.library.Type.DYN;
import static dev.fieldwise.cel.internal.library.Type.INT;
import static dev.fieldwise.cel.internal.library.Type.STRING;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.fieldwise.merge.internal.GoStrings;
import java.util.ArrayList;
import java.util.List;

/** The strings library. Indexes count code points, and a negative limit is none. */
final class Strings {

    private Strings() {}

    static void addTo(Functions library) {
        library.method("charAt", STRING)
                .on(STRING, INT, (text, index) -> substring(text, index, Math.min(index + 1, size(text))));
        library.method("substring", STRING)
                .on(STRING, INT, (text, start) -> substring(Meter.scanned(text), start, size(text)))
                .on(STRING, INT, INT, (text, start, end) -> substring(Meter.scanned(text), start, end));
        library.method("indexOf", INT)
                .on(STRING, STRING, (text, part) -> search(text, part, 0, false))
                .on(STRING, STRING, INT, (text, part, from) -> search(text, part, from, false));
        library.method("lastIndexOf", INT)
                .on(STRING, STRING, (text, part) -> search(text, part, Math.max(0, size(text) - size(part)), true))
                .on(STRING, STRING, INT, (text, part, from) -> search(text, part, from, true));
        library.method("lowerAscii", STRING).on(STRING, text -> Ascii.toLowerCase(Meter.scanned(text)));
        library.method("upperAscii", STRING).on(STRING, text -> Ascii.toUpperCase(Meter.scanned(text)));
        library.method("trim", STRING)
                .on(STRING, text -> CharMatcher.whitespace().trimFrom(Meter.scanned(text)));
        library.method("replace", STRING)
                .on(STRING, STRING, STRING, (text, old, replacement) -> replace(text, old, replacement, -1))
                .on(STRING, STRING, STRING, INT, Strings::replace);
        library.method("split", STRING.list())
                .on(STRING, STRING, (text, separator) -> split(text, separator, -1))
                .on(STRING, STRING, INT, Strings::split);
        library.method("join", STRING)
                .on(STRING.list(), parts -> join(parts, ""))
                .on(STRING.list(), STRING, Strings::join);
        library.method("format", STRING)
                .on(
                        STRING,
                        DYN.list(),
                        (text, values) -> Template.parse(Meter.scanned(text)).fill(values));
        library.global("strings.quote", STRING)
                .on(STRING, text -> GoStrings.quote(Meter.scanned(text), character -> true));
    }

    static long size(String text) {
        return text.codePointCount(0, text.length());
    }

    private static String substring(String text, long start, long end) {
        return text.substring(offset(text, start), offset(text, end));
    }

    private static int offset(String text, long index) {
        return text.offsetByCodePoints(0, Math.toIntExact(index));
    }

    private static long search(String text, String part, long from, boolean backwards) {
        Meter.charge(text.length() / 10);
        Meter.chargeSearch(text, part);
        if (part.isEmpty()) {
            return from;
        }
        if (from >= size(text)) {
            return -1;
        }
        int found = backwards ? text.lastIndexOf(part, offset(text, from)) : text.indexOf(part, offset(text, from));
        return found < 0 ? -1 : text.codePointCount(0, found);
    }

    private static String replace(String text, String old, String replacement, long limit) {
        Meter.chargeText(2 * size(text));
        Meter.chargeSearch(text, old);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        int found = text.indexOf(old);
        for (long count = 0; found >= 0 && count != limit; count++) {
            Meter.chargeOutput(replacement.length());
            result.append(text, copied, found).append(replacement);
            copied = found + old.length();
            found = next(text, old, copied);
        }
        return result.append(text, copied, text.length()).toString();
    }

    private static List<String> split(String text, String separator, long limit) {
        Meter.chargeText(2 * size(text));
        Meter.chargeSearch(text, separator);
        List<String> parts = new ArrayList<>();
        if (limit == 0 || (text.isEmpty() && separator.isEmpty())) {
            return parts;
        }
        int start = 0;
        int found = next(text, separator, start);
        while (found >= 0 && found < text.length() && parts.size() + 1 != limit) {
            Meter.chargeOutput(8);
            parts.add(text.substring(start, found));
            start = found + separator.length();
            found = next(text, separator, start);
        }
        parts.add(text.substring(start));
        return parts;
    }

    /** An empty part is found after each code point. */
    private static int next(String text, String part, int from) {
        if (part.isEmpty()) {
            return from < text.length() ? text.offsetByCodePoints(from, 1) : -1;
        }
        return text.indexOf(part, from);
    }

    private static String join(List<?> parts, String separator) {
        Meter.work(parts.size());
        List<String> texts = parts.stream().map(STRING::cast).toList();
        Meter.chargeText(
                2 * (texts.stream().mapToLong(Strings::size).sum() + size(separator) * Math.max(0, texts.size() - 1)));
        return String.join(separator, texts);
    }
}
