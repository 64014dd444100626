package dev.fieldwise.yaml.internal.merge;

import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * A file's text, apart from how it was saved.
 *
 * @param text with no byte-order mark, and a line feed at the end of every line
 * @param breaks the end of each line as it was saved
 */
record SavedFile(String text, Charset charset, boolean hasByteOrderMark, List<String> breaks, boolean endsItsLastLine) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern BREAK = Pattern.compile("\r\n|\n|\r");

    static SavedFile of(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String saved = new String(bytes, charset);
        boolean marked = saved.startsWith(BYTE_ORDER_MARK);
        String text = BREAK.matcher(saved.substring(marked ? 1 : 0)).replaceAll("\n");
        boolean ended = text.isEmpty() || text.endsWith("\n");
        List<String> breaks =
                BREAK.matcher(saved).results().map(MatchResult::group).toList();
        return new SavedFile(ended ? text : text + "\n", charset, marked, breaks, ended);
    }

    /** Saves a merged text as the files were saved, or as one side has come to save them. */
    static byte[] save(String text, Sides<SavedFile> files) {
        SavedFile model = files.get(files.map(SavedFile::usualBreak).changer());
        String saved = model.withBreaks(text);
        if (!files.map(SavedFile::endsItsLastLine).changed() && !text.endsWith(Markers.CLOSING)) {
            saved = saved.replaceFirst("(\r\n|\n|\r)\\z", "");
        }
        String mark = files.map(SavedFile::hasByteOrderMark).changed() ? BYTE_ORDER_MARK : "";
        return (mark + saved).getBytes(files.map(SavedFile::charset).changed());
    }

    private String usualBreak() {
        return breaks.stream()
                .distinct()
                .max(Comparator.comparing(end -> Collections.frequency(breaks, end)))
                .orElse("\n");
    }

    /** Where line ends are mixed, each line that is still there keeps its own. */
    private String withBreaks(String merged) {
        String usual = usualBreak();
        if (breaks.stream().allMatch(usual::equals)) {
            return merged.replace("\n", usual);
        }
        StringBuilder saved = new StringBuilder();
        for (AbstractDelta<String> run : Lines.align(Lines.of(text), Lines.of(merged))) {
            int index = run.getSource().getPosition();
            for (String line : run.getTarget().getLines()) {
                boolean isKept = run.getType() == DeltaType.EQUAL && index < breaks.size();
                saved.append(line.replace("\n", isKept ? breaks.get(index++) : usual));
            }
        }
        return saved.toString();
    }

    private static Charset charsetOf(byte[] bytes) {
        try (UnicodeReader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
            reader.read();
            return Charset.forName(reader.getEncoding());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
