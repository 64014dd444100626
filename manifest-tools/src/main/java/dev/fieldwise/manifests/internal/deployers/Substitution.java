package dev.fieldwise.manifests.internal.deployers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Flux's variables, which are like the shell's in braces. */
record Substitution(
        Function<String, Optional<String>> variables, BiConsumer<String, String> expansions, Consumer<String> unset) {
    private static final Pattern HEAD =
            Pattern.compile("(#?)([\\p{L}\\d_]+)(:[-=+?]|=|:|\\^\\^?|,,?|##?|%%?|/[/#%]?|)");
    /** What is trimmed or replaced is one expression, or else text. */
    private static final Pattern TRIMMED = Pattern.compile("(\\$\\{.*}|(?!.*\\$\\{).+)()");

    private static final Pattern REPLACED =
            Pattern.compile("(\\$\\{.*?}|(?:\\\\/|(?!\\$\\{)[^/])++)/(\\$\\{.*}|(?!.*\\$\\{).*)");
    private static final Pattern ANY = Pattern.compile("(?s)(.*)()");
    private static final int DEEPEST = 50;

    /** @throws IllegalArgumentException if an expression is malformed */
    String in(String text) {
        return in(text, 0);
    }

    private String in(String text, int depth) {
        StringBuilder result = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            if (text.startsWith("${", at)) {
                int end = endOf(text, at);
                result.append(expand(text.substring(at + 2, end), depth));
                at = end;
            } else {
                result.append(text.charAt(at));
                at += text.startsWith("$$", at) && depth == 0 ? 1 : 0;
            }
        }
        return result.toString();
    }

    private static int endOf(String text, int start) {
        int open = 0;
        for (int at = start; at < text.length(); at++) {
            open += text.startsWith("${", at) ? 1 : text.charAt(at) == '}' ? -1 : 0;
            if (open == 0) {
                return at;
            }
        }
        throw new IllegalArgumentException("a ${ is never closed");
    }

    private String expand(String expression, int depth) {
        Matcher head = HEAD.matcher(expression);
        if (!head.lookingAt() || depth == DEEPEST || (head.group(3).isEmpty() && head.end() < expression.length())) {
            throw malformed();
        }
        String name = head.group(2);
        String operator = head.group(3);
        Matcher operands = (operator.startsWith("/") ? REPLACED : operator.matches("[#%]+") ? TRIMMED : ANY)
                .matcher(expression.substring(head.end()));
        if (!operands.matches()) {
            throw malformed();
        }
        String operand = in(operands.group(1), depth + 1);
        String replacement = in(operands.group(2), depth + 1).replace("\\/", "/");
        Optional<String> given = variables.apply(name);
        String value = given.orElse("");
        if (operator.matches(":?[-=+?]")) {
            if (value.isEmpty()) {
                return operand;
            }
        } else if (given.isEmpty()) {
            unset.accept(name);
        }
        String result = head.group(1).isEmpty()
                ? apply(operator, value, operand, replacement)
                : "" + value.getBytes(UTF_8).length;
        expansions.accept(name, result);
        return result;
    }

    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException(
                "Flux does not know the form of an expression in ${}; write $${ for a plain ${");
    }

    private static String apply(String operator, String value, String operand, String replacement) {
        String first = value.substring(0, Math.min(1, value.length()));
        String old = operand.replace("\\/", "/");
        return switch (operator) {
            case "^" -> first.toUpperCase(Locale.ROOT) + value.substring(first.length());
            case "," -> first.toLowerCase(Locale.ROOT) + value.substring(first.length());
            case "^^" -> value.toUpperCase(Locale.ROOT);
            case ",," -> value.toLowerCase(Locale.ROOT);
            case ":" -> part(value, operand.split(":", 2));
            case "#", "##", "%", "%%" -> trimmed(value, operand, operator.startsWith("#"), operator.length() == 2);
            case "/" -> value.replaceFirst(Pattern.quote(old), Matcher.quoteReplacement(replacement));
            case "//" -> value.replace(old, replacement);
            case "/#" -> value.startsWith(old) ? replacement + value.substring(old.length()) : value;
            case "/%" -> value.endsWith(old) ? value.substring(0, value.length() - old.length()) + replacement : value;
            default -> value;
        };
    }

    private static String part(String value, String[] bounds) {
        if (!Stream.of(bounds).allMatch(bound -> bound.matches("-?\\d{1,9}"))) {
            return value;
        }
        int offset = Integer.parseInt(bounds[0]);
        int start = Math.min(value.length(), offset < 0 ? Math.max(0, value.length() + offset) : offset);
        return value.substring(
                start,
                bounds.length == 1
                        ? value.length()
                        : Math.max(start, Math.min(value.length(), start + Integer.parseInt(bounds[1]))));
    }

    /** Without the shortest or the longest start or end that a glob matches. */
    private static String trimmed(String value, String glob, boolean atStart, boolean isLongest) {
        Pattern pattern = Pattern.compile(Pattern.quote(glob)
                .replace("*", "\\E.*\\Q")
                .replace("?", "\\E.\\Q")
                .replaceAll("\\[\\^?[\\w-]+]", "\\\\E$0\\\\Q"));
        for (int step = 0; step < value.length(); step++) {
            int length = isLongest ? value.length() - step : step + 1;
            int cut = atStart ? length : value.length() - length;
            if (pattern.matcher(atStart ? value.substring(0, cut) : value.substring(cut))
                    .matches()) {
                return atStart ? value.substring(cut) : value.substring(0, cut);
            }
        }
        return value;
    }
}
