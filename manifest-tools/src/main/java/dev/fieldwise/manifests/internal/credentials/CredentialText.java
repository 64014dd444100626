package dev.fieldwise.manifests.internal.credentials;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds credentials in text of any syntax: flags, scripts, URLs, config files, and templates that do not parse. */
public final class CredentialText {
    /** A name and what follows it, in {@code a: b}, {@code "a":b}, {@code a=b} and {@code --a b}. */
    private static final Pattern ASSIGNMENT = Pattern.compile("(?<![\\w.-])(?:"
            + "([\\w.-]++)(?:(?:\\\\*+[\"'] *+:|:(?=[ \\t])|(?<=(?i:password)):|[ \\t]*+=(?![=~]))[ \\t]*+)"
            + "|(--[\\w.-]++) ++(?!-))");

    private static final Pattern VALUE =
            Pattern.compile("\"((?:[^\"\\\\\\n]++|\\\\.)*+)\"|'((?:[^'\\n]++|'')*+)'|([^\\r\\n]*+)");

    private static final Pattern SELF_EVIDENT = Pattern.compile("://[^\\s:/@]*+:(?!\\d++/)([^\\s@]++)@"
            + "|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\\s*+((?:[^-]++|-(?!----))++)"
            + "|\\bcurl\\b[^\\n]{0,500}? (?:-u|--user)[ =]++[\"']?[^\\s:]++:([^\\s\"']++)"
            + "|<\\w{0,40}(?i:password|secret|token)>([^<]++)</");

    private static final List<String> SIGNS = List.of("://", "PRIVATE KEY", "curl", "</");

    /** A switch, a variable that is filled in later, or the path of a mounted file. */
    private static final Pattern NO_CREDENTIAL = Pattern.compile("(?i)|true|false|null|none|read|write|inherit"
            + "|\\$\\([\\w.-]+\\)|\\$\\{[\\w.]+}|(?-i:\\$[A-Z_]+)|\\$?\\{\\{[^\"'`{}]*}}"
            + "|/(etc|var|usr|run|opt|mnt|tmp|home|certs?|secrets?|tls)/[\\w./-]*");

    /** The rest of a line may open a map, be a comment, read a file, or go on after a harmless value. */
    private static final Pattern NO_VALUE = Pattern.compile("\\{([\"}\\s]|\\w++:|$)|\\[[\\]{]|# |\\$\\(cat " + "|("
            + NO_CREDENTIAL.pattern() + ")(\\s|$|[,\\]}]++[\"\\s]|[\\]}]++$)");

    private CredentialText() {}

    /** Whether this value, under the name of a credential, is none. */
    static boolean isHarmless(String value) {
        return NO_CREDENTIAL.matcher(value).matches();
    }

    public static String redact(String text, UnaryOperator<String> label) {
        boolean mayAssign = (text.indexOf(':') >= 0 || text.indexOf('=') >= 0 || text.contains("--"))
                && CredentialNames.mayOccurIn(text);
        String redacted = mayAssign ? redactAssignments(text, label) : text;
        if (SIGNS.stream().noneMatch(redacted::contains)) {
            return redacted;
        }
        return SELF_EVIDENT.matcher(redacted).replaceAll(found -> {
            int group = 1;
            while (found.group(group) == null) {
                group++;
            }
            String value = found.group(group).stripTrailing();
            int start = found.start(group) - found.start();
            return Matcher.quoteReplacement(found.group().substring(0, start)
                    + (isHarmless(value) ? value : label.apply(value))
                    + found.group().substring(start + value.length()));
        });
    }

    private static String redactAssignments(String text, UnaryOperator<String> label) {
        StringBuilder redacted = new StringBuilder();
        Matcher assignment = ASSIGNMENT.matcher(text);
        Matcher value = VALUE.matcher(text);
        Matcher noValue = NO_VALUE.matcher(text);
        boolean pairIsCredential = false;
        int done = 0;
        for (int from = 0; assignment.find(from); from = Math.max(done, assignment.end())) {
            String name = assignment.group(assignment.group(1) == null ? 2 : 1);
            boolean namesPair = name.equals("name") || name.equals("path");
            boolean isCredential = name.equals("value") ? pairIsCredential : CredentialNames.isCredential(name);
            if (!namesPair
                    && (!isCredential
                            || noValue.region(assignment.end(), text.length()).lookingAt())) {
                continue;
            }
            // The name of a pair is short, and one long line can have very many.
            value.region(assignment.end(), namesPair ? Math.min(text.length(), assignment.end() + 200) : text.length())
                    .lookingAt();
            int group = value.group(1) != null ? 1 : value.group(2) != null ? 2 : 3;
            String found = value.group(group);
            if (namesPair) {
                String word = found.split("[,\\s]", 2)[0];
                pairIsCredential = CredentialNames.isCredential(word);
            } else if (!isHarmless(found)) {
                int end = group == 3 ? endOfBlock(text, assignment.start(), value.end()) : value.end(group);
                redacted.append(text, done, value.start(group))
                        .append(label.apply(text.substring(value.start(group), end)));
                done = end;
            }
        }
        return done == 0 ? text : redacted.append(text, done, text.length()).toString();
    }

    /** A value goes on in the lines that are indented further than its name. */
    private static int endOfBlock(String text, int name, int endOfLine) {
        int column = name - text.lastIndexOf('\n', name) - 1;
        int end = endOfLine;
        for (int next = end; next < text.length(); next++) {
            if (!Character.isWhitespace(text.charAt(next))) {
                if (next - text.lastIndexOf('\n', next) - 1 <= column) {
                    break;
                }
                int lineBreak = text.indexOf('\n', next);
                end = lineBreak < 0 ? text.length() : lineBreak;
                next = end;
            }
        }
        return end;
    }
}
