package dev.fieldwise.yaml;

/** A place in a text, which moves over the signs and strings that {@link SimpleYaml} reads. It passes the spaces behind each. */
final class SimpleText {
    private static final String SEPARATOR = "---";
    private static final String INDICATORS = "?:,[]{}#&*!|>'\"%@`\n";

    private final String source;
    private final String text;
    private int index;
    private int line = 1;
    private int lineStart;
    /** Only a literal string may hold a tab. */
    private int tabsOutsideLiterals;

    /** The text is left to SnakeYAML. */
    static final class Declined extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Declined() {
            super(null, null, false, false);
        }
    }

    /** Starts at the first line that holds more than a comment. */
    SimpleText(String source, String text) {
        this.source = source;
        this.text = text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n");
        for (int offset = 0; offset < this.text.length(); offset++) {
            if (!isOrdinary(this.text.charAt(offset))) {
                require(this.text.charAt(offset) == '\t');
                tabsOutsideLiterals++;
            }
        }
        skipEmptyLines();
    }

    static void require(boolean isSimple) {
        if (!isSimple) {
            throw new Declined();
        }
    }

    Position position() {
        return new Position(source, line, index - lineStart + 1);
    }

    /** The column, counted from 0, or -1 at the end of a document. */
    int indentation() {
        return index == lineStart && (isAtEnd() || text.startsWith(SEPARATOR, index)) ? -1 : index - lineStart;
    }

    char peek() {
        return text.charAt(index);
    }

    boolean isAtEnd() {
        return index == text.length();
    }

    boolean isAtLineEnd() {
        return peek() == '\n' || (peek() == '#' && (index == lineStart || text.charAt(index - 1) == ' '));
    }

    boolean isAtDash() {
        return peek() == '-' && isBlank(index + 1);
    }

    boolean isAtColon() {
        return peek() == ':' && isBlank(index + 1);
    }

    boolean isAtQuote() {
        return peek() == '"' || peek() == '\'';
    }

    boolean isAtBracket() {
        return peek() == '[' || peek() == '{';
    }

    boolean isAtKey() {
        int start = index;
        int firstLine = line;
        int firstLineStart = lineStart;
        if (isAtQuote()) {
            quoted();
        } else if (!isAtBracket() && peek() != '|') {
            skipPlain(false);
        }
        boolean isKey = isAtColon();
        index = start;
        line = firstLine;
        lineStart = firstLineStart;
        return isKey;
    }

    void skipSign() {
        index = afterSpaces(index + 1);
    }

    void skipSeparator() {
        if (indentation() < 0) {
            index = afterSpaces(index + SEPARATOR.length());
            nextLine();
        }
    }

    /** Moves from the end of a line to the next that holds more than a comment. */
    void nextLine() {
        require(isAtLineEnd());
        skipEmptyLines();
    }

    /** A string without quotes, as far as it goes on this line. */
    String plain(boolean isInFlow) {
        require(INDICATORS.indexOf(peek()) < 0 && !isAtDash() && !(index == lineStart && peek() == '.'));
        return restOfPlain(isInFlow);
    }

    /** The same with the lines right below it that are indented past the outer column. */
    String foldedPlain(int outer) {
        String first = plain(false);
        if (!goesOn(outer)) {
            return first;
        }
        StringBuilder folded = new StringBuilder(first);
        while (goesOn(outer)) {
            passLine();
            folded.append(' ').append(restOfPlain(false));
        }
        return folded.toString();
    }

    /** A string in either kind of quotes, with no empty line and only the commonest escapes. */
    String quoted() {
        char quote = text.charAt(index++);
        StringBuilder value = new StringBuilder();
        while (peek() != quote || (quote == '\'' && text.charAt(index + 1) == quote)) {
            if (peek() == '\n') {
                require(text.charAt(index - 1) != ' ');
                passLine();
                require(index > lineStart && peek() != '\n');
                value.append(' ');
            } else if (peek() == (quote == '"' ? '\\' : quote)) {
                int escape = (quote == '"' ? "\"\\nt " : "'").indexOf(text.charAt(index + 1));
                require(escape >= 0);
                value.append(quote == '"' ? "\"\\\n\t ".charAt(escape) : quote);
                index += 2;
            } else {
                value.append(text.charAt(index++));
            }
        }
        skipSign();
        return value.toString();
    }

    /** A string under {@code |} or {@code |-}. It moves on as {@link #nextLine} does. */
    String literal(int outer) {
        boolean keepsLineBreak = text.charAt(index + 1) != '-';
        index = afterSpaces(index + (keepsLineBreak ? 1 : 2));
        require(isAtLineEnd());
        passLine();
        StringBuilder value = new StringBuilder();
        while (!isAtEnd() && index == lineStart && peek() == '\n') {
            value.append('\n');
            passLine();
        }
        int indentation = index - lineStart;
        require(indentation > outer && !isAtEnd() && peek() != '\n' && peek() != '\t');
        int length = 0;
        while (!isAtEnd() && (index - lineStart >= indentation || peek() == '\n')) {
            int start = lineStart + indentation;
            passLine();
            if (start < lineStart - 1) {
                length = value.append(text, start, lineStart - 1).length();
            }
            value.append('\n');
        }
        skipEmptyLines();
        for (int tab = tabsOutsideLiterals == 0 ? -1 : value.indexOf("\t");
                tab >= 0;
                tab = value.indexOf("\t", tab + 1)) {
            tabsOutsideLiterals--;
        }
        return value.substring(0, keepsLineBreak ? length + 1 : length);
    }

    /** It is asked at the end. */
    boolean hasStrayTab() {
        return tabsOutsideLiterals > 0;
    }

    private boolean goesOn(int outer) {
        if (peek() != '\n') {
            return false;
        }
        int next = afterSpaces(index + 1);
        return next - (index + 1) > outer && text.charAt(next) != '\n' && text.charAt(next) != '#';
    }

    private String restOfPlain(boolean isInFlow) {
        int start = index;
        skipPlain(isInFlow);
        int end = index;
        while (end > start && text.charAt(end - 1) == ' ') {
            end--;
        }
        return text.substring(start, end);
    }

    private void skipPlain(boolean isInFlow) {
        while (!isAtLineEnd() && !isAtColon() && !(isInFlow && ",[]{}?".indexOf(peek()) >= 0)) {
            index++;
        }
    }

    private void skipEmptyLines() {
        index = afterSpaces(index);
        while (!isAtEnd() && isAtLineEnd()) {
            passLine();
        }
    }

    private void passLine() {
        lineStart = text.indexOf('\n', index) + 1;
        line++;
        index = afterSpaces(lineStart);
    }

    private int afterSpaces(int offset) {
        int end = offset;
        while (end < text.length() && text.charAt(end) == ' ') {
            end++;
        }
        return end;
    }

    private boolean isBlank(int offset) {
        return text.charAt(offset) == ' ' || text.charAt(offset) == '\n';
    }

    /** Whether it is a line feed, or a character that takes one column and means nothing special. */
    private static boolean isOrdinary(char character) {
        return (character >= ' ' && character <= '~')
                || character == '\n'
                || (character >= 0xA0
                        && character < Character.MIN_SURROGATE
                        && character != 0x2028
                        && character != 0x2029);
    }
}
