package dev.fieldwise.yaml.internal;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Serves SnakeYAML's scanner from a string. Its own reader copies all that it has looked ahead at for every thousand characters, which
 * takes seconds for the one long line of a Secret. The index of a mark is an offset into the string.
 */
final class WholeTextReader extends StreamReader {
    private static final String LINE_BREAKS = "\n\u0085\u2028\u2029";
    private static final String FLOW_INDICATORS = ",[]{}";
    private static final int[] NO_EXCERPT = {};

    private final String text;
    private int index;
    private int line;
    private int column;
    private int tabsAreSpacesUntil;

    WholeTextReader(String text) {
        super("");
        this.text = text;
        for (int offset = 0; offset < text.length(); offset += Character.charCount(text.codePointAt(offset))) {
            if (!isPrintable(text.codePointAt(offset))) {
                throw new ReaderException("", offset, text.codePointAt(offset), "not printable");
            }
        }
    }

    /** Whether nothing but spaces and dashes stands before this place in its line. */
    boolean isInIndentation() {
        int start = index;
        while (start > 0 && (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '-')) {
            start--;
        }
        return index - start >= column;
    }

    /** Goes back to a mark in this line, to serve the blanks that stand here as spaces. */
    void rereadWithSpacesFrom(Mark mark) {
        while (peek() == ' ' || peek() == '\t') {
            index++;
        }
        tabsAreSpacesUntil = index;
        index = mark.getIndex();
        column = mark.getColumn();
    }

    @Override
    public Mark getMark() {
        return new Mark("", index, line, column, NO_EXCERPT, 0);
    }

    @Override
    public void forward() {
        forward(1);
    }

    @Override
    public void forward(int length) {
        for (int end = Math.min(text.length(), index + length); index < end; ) {
            char passed = text.charAt(index++);
            if (LINE_BREAKS.indexOf(passed) >= 0 || (passed == '\r' && peek() != '\n')) {
                line++;
                column = 0;
            } else if (passed != '\uFEFF' && !Character.isLowSurrogate(passed)) {
                column++;
            }
        }
    }

    @Override
    public int peek() {
        return index < tabsAreSpacesUntil && text.charAt(index) == '\t' ? ' ' : charAt(index);
    }

    /**
     * The scanner looks ahead to find the end of a token. For kubectl only a blank makes a colon end a plain string, so
     * {@code [a:, b]} holds {@code a:}. The slash that stands in for such a colon ends an anchor too, but no string.
     */
    @Override
    public int peek(int ahead) {
        char found = charAt(index + ahead);
        return found == ':' && FLOW_INDICATORS.indexOf(charAt(index + ahead + 1)) >= 0 ? '/' : found;
    }

    private char charAt(int offset) {
        return offset < text.length() ? text.charAt(offset) : '\0';
    }

    @Override
    public String prefix(int length) {
        return text.substring(index, Math.min(text.length(), index + length));
    }

    @Override
    public String prefixForward(int length) {
        String prefix = prefix(length);
        forward(length);
        return prefix;
    }

    @Override
    public int getIndex() {
        return index;
    }

    @Override
    public int getLine() {
        return line;
    }

    @Override
    public int getColumn() {
        return column;
    }
}
