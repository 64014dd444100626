package dev.fieldwise.schema.internal.regex;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells for RE2 what a pattern of ECMA-262 means otherwise. What RE2 lacks, such as look-ahead, is left for it to refuse. */
public final class EcmaPatterns {
    private static final String SPACES =
            "\\t-\\r \\xA0\\x{1680}\\x{2000}-\\x{200A}\\x{2028}\\x{2029}\\x{202F}\\x{205F}\\x{3000}\\x{FEFF}";
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)\\\\u(?:\\{(\\p{XDigit}+)}|([dD][89abAB]\\p{XDigit}{2})\\\\u([dD][c-fC-F]\\p{XDigit}{2})|(\\p{XDigit}{4}))"
                    + "|\\\\.|\\[:\\^?[a-z]+:]|\\[\\^]|.");

    private EcmaPatterns() {}

    public static String inRe2(String pattern) {
        StringBuilder spelled = new StringBuilder();
        boolean inClass = false;
        for (Matcher match = TOKEN.matcher(pattern); match.find(); ) {
            String token = match.group();
            if (inClass && token.equals("[^]")) {
                token = "\\[^]";
                inClass = false;
            }
            spelled.append(
                    switch (token) {
                        case "\\s" -> inClass ? SPACES : "[" + SPACES + "]";
                        case "\\S" -> inClass ? token : "[^" + SPACES + "]";
                        case "\\b" -> inClass ? "\\x08" : token;
                        case "." -> inClass || pattern.startsWith("(?s") ? token : "[^\\n\\r\\x{2028}\\x{2029}]";
                        case "[^]" -> "(?s:.)";
                        default -> token.length() > 2 && token.startsWith("\\u") ? codePoint(match) : token;
                    });
            inClass = token.equals("[") || (inClass && !token.equals("]"));
        }
        return spelled.toString();
    }

    private static String codePoint(Matcher escape) {
        String digits = escape.group(2) != null
                ? Integer.toHexString(Character.toCodePoint(
                        (char) Integer.parseInt(escape.group(2), 16), (char) Integer.parseInt(escape.group(3), 16)))
                : escape.group(escape.group(1) != null ? 1 : 4);
        return "\\x{" + digits + "}";
    }
}
