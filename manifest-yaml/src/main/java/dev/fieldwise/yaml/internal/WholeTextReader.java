package dev.fieldwise.yaml.internal;

import org.jspecify.annotations.Nullable;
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

    /** Stands for a character that is to be left out of its token. No YAML text may hold it. */
    private static final char OMITTED = '\uFFFF';

    private final String text;

    /** The text as the scanner gets it, once that differs. Every character keeps its offset. */
    private @Nullable StringBuilder mended;

    private int index;
    private int line;
    private int column;
    private int blockColumn = -1;

    WholeTextReader(String text) {
        super("");
        this.text = text;
        for (int offset = 0; offset < text.length(); offset += Character.charCount(text.codePointAt(offset))) {
            if (!isPrintable(text.codePointAt(offset))) {
                throw new ReaderException("", offset, text.codePointAt(offset), "not printable");
            }
        }
    }

    /** Says in which column the innermost block map or list begins. */
    void setBlockColumn(int blockColumn) {
        this.blockColumn = blockColumn;
    }

    /** Whether nothing but spaces and the signs of block entries stands before this place in its line. */
    boolean isInIndentation() {
        int start = index;
        while (charAt(start - 1) == ' ' || ("-?:".indexOf(charAt(start - 1)) >= 0 && isBlank(start))) {
            start--;
        }
        return index - start >= column;
    }

    /** Makes spaces of the blanks that stand here. */
    void mendBlanks() {
        for (int offset = index; isBlank(offset); offset++) {
            mend(offset, ' ');
        }
    }

    /** Makes spaces of the rest of this line. */
    void mendComment() {
        for (int offset = index; ("\0\r" + LINE_BREAKS).indexOf(charAt(offset)) < 0; offset++) {
            mend(offset, ' ');
        }
    }

    /** Respells each escaped apostrophe and tab, from the one that stands here to the end of its double-quoted string. */
    void mendEscapes() {
        for (int offset = index - 1; offset < text.length() && charAt(offset) != '"'; offset++) {
            if (charAt(offset) == '\\') {
                offset++;
                if (charAt(offset) == '\'') {
                    mend(offset - 1, OMITTED);
                } else if (charAt(offset) == '\t') {
                    mend(offset, 't');
                }
            }
        }
    }

    void rewindTo(Mark mark) {
        index = mark.getIndex();
        line = mark.getLine();
        column = mark.getColumn();
    }

    private void mend(int offset, char replacement) {
        if (mended == null) {
            mended = new StringBuilder(text);
        }
        mended.setCharAt(offset, replacement);
    }

    private boolean isBlank(int offset) {
        return charAt(offset) == ' ' || charAt(offset) == '\t';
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
            // kubectl drops one carriage return from the end of each line before it reads any YAML.
            if (passed == '\r' && text.startsWith("\r\n", index)) {
                index += 2;
            }
            if (LINE_BREAKS.indexOf(passed) >= 0 || (passed == '\r' && (peek() != '\n' || charAt(index - 1) == '\n'))) {
                line++;
                column = 0;
            } else if (passed != '\uFEFF' && !Character.isLowSurrogate(passed)) {
                column++;
            }
        }
    }

    @Override
    public int peek() {
        return charAt(index);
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
        if (offset < 0 || offset >= text.length()) {
            return '\0';
        }
        return mended == null ? text.charAt(offset) : mended.charAt(offset);
    }

    /**
     * The scanner asks this of an indented line only where a plain or quoted string may go on, to look for {@code ---}. There
     * kubectl takes a tab for a space, if it stands to the right of the block's column.
     */
    @Override
    public String prefix(int length) {
        if (column == 0) {
            int blank = index;
            while (charAt(blank) == ' ') {
                blank++;
            }
            if (charAt(blank) == '\t' && blank - index > blockColumn) {
                mendBlanks();
            }
        }
        return text.substring(index, Math.min(text.length(), index + length));
    }

    @Override
    public String prefixForward(int length) {
        int end = Math.min(text.length(), index + length);
        String prefix = mended == null
                ? text.substring(index, end)
                : mended.substring(index, end).replace(String.valueOf(OMITTED), "");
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
