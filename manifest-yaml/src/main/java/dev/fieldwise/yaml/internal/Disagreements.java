package dev.fieldwise.yaml.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.tokens.AnchorToken;
import org.yaml.snakeyaml.tokens.DirectiveToken;
import org.yaml.snakeyaml.tokens.DocumentStartToken;
import org.yaml.snakeyaml.tokens.ScalarToken;
import org.yaml.snakeyaml.tokens.Token;

/** The places where a text is YAML, and kubectl would still refuse it or read something else. Of each sort it keeps the first. */
public final class Disagreements {
    private static final Pattern ANCHOR = Pattern.compile("[\\w-]+");
    private static final Pattern TAB_OPENS_BLOCK = Pattern.compile("[|>][-+]?+(?![0-9]).*+[\\v ]*+\t");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:((?:u|U0000)[dD][89a-fA-F])|.)");

    private final String text;
    private final Map<String, Integer> offsets = new LinkedHashMap<>();

    public Disagreements(String text) {
        this.text = text;
    }

    /** Hands over the offset and the wording of each. */
    public void forEach(BiConsumer<Integer, String> action) {
        offsets.forEach((problem, offset) -> action.accept(offset, problem));
    }

    void add(int offset, String problem) {
        offsets.putIfAbsent(problem, offset);
    }

    void check(Token token) {
        int start = token.getStartMark().getIndex();
        if (token instanceof ScalarToken scalar && !scalar.getPlain()) {
            checkString(start, scalar.getEndMark().getIndex());
        } else if (token instanceof AnchorToken anchor
                && !ANCHOR.matcher(anchor.getValue()).matches()) {
            add(start, "kubectl takes only ASCII letters, digits, - and _ in the name of an anchor");
        } else if (token instanceof DirectiveToken) {
            add(start, "kubectl takes no directive, such as %YAML");
        } else if (token instanceof DocumentStartToken && start > 0 && "\n\uFEFF".indexOf(text.charAt(start - 1)) < 0) {
            add(start, "kubectl would drop this document, since the line before it does not end in a line feed");
        }
    }

    private void checkString(int start, int end) {
        if (text.charAt(start) == '"') {
            ESCAPE.matcher(text)
                    .region(start, end)
                    .results()
                    .filter(escape -> escape.group(1) != null)
                    .findFirst()
                    .ifPresent(escape -> add(
                            escape.start(), "kubectl refuses the escape of a surrogate; write \\U and eight digits"));
        } else if (TAB_OPENS_BLOCK.matcher(text).region(start, end).lookingAt()) {
            add(
                    start,
                    "kubectl refuses a block string that starts with a tab, unless its indentation is given, as in |2");
        }
    }
}
