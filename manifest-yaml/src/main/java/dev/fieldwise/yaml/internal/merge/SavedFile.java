package dev.fieldwise.yaml.internal.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.internal.lines.Diff;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import dev.fieldwise.yaml.internal.lines.SlicedLines;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * A file's text, apart from how it was saved.
 *
 * @param saved in UTF-8, with no byte-order mark
 * @param text the same with a line feed at the end of every line
 */
record SavedFile(Slice saved, Slice text, Charset charset, boolean hasByteOrderMark, String usualBreak) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final List<String> BREAKS = List.of("\n", "\r\n", "\r");

    /** It throws what the reader throws for a file that is not text. */
    static SavedFile of(String source, Slice bytes) {
        try (UnicodeReader reader = new UnicodeReader(bytes.stream())) {
            try {
                reader.transferTo(Writer.nullWriter());
            } catch (CharacterCodingException notText) {
                new ManifestReader(warning -> {}).read(source, bytes.stream());
            }
            Charset charset = Charset.forName(reader.getEncoding());
            Slice mark = Slice.of(BYTE_ORDER_MARK.getBytes(charset));
            boolean isMarked = bytes.has(mark, 0);
            Slice content = bytes.after(isMarked ? mark.length() : 0);
            Slice saved = charset.equals(UTF_8) ? content : Slice.of(new String(content.toArray(), charset));
            return of(saved, charset, isMarked);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static SavedFile of(Slice saved, Charset charset, boolean isMarked) {
        if (!saved.contains("\r") && (saved.isEmpty() || saved.endsWith("\n"))) {
            return new SavedFile(saved, saved, charset, isMarked, "\n");
        }
        List<String> breaks = breaksOf(saved);
        String usual = Collections.max(BREAKS, Comparator.comparing(end -> Collections.frequency(breaks, end)));
        byte[] text = new byte[saved.length() + 1];
        int length = 0;
        for (int index = 0; index < saved.length(); index++) {
            if (saved.at(index) != '\n' || index == 0 || saved.at(index - 1) != '\r') {
                text[length++] = saved.at(index) == '\r' ? (byte) '\n' : saved.at(index);
            }
        }
        if (text[length - 1] != '\n') {
            text[length++] = '\n';
        }
        return new SavedFile(saved, Slice.of(text).between(0, length), charset, isMarked, usual);
    }

    /** Saves a merged text as the files were saved, or as one side has come to save them. A marker always ends its line. */
    static Slice save(Slice text, boolean endsWithMarker, Sides<SavedFile> files) {
        SavedFile model = files.get(files.map(SavedFile::usualBreak).changer());
        boolean endsItsLastLine = files.map(SavedFile::endsItsLastLine).changed() || endsWithMarker || text.isEmpty();
        Slice saved = model.withBreaks(endsItsLastLine ? text : text.between(0, text.length() - 1));
        if (files.map(SavedFile::hasByteOrderMark).changed()) {
            saved = Slice.join(List.of(Slice.of(BYTE_ORDER_MARK), saved));
        }
        Charset charset = files.map(SavedFile::charset).changed();
        return charset.equals(UTF_8) ? saved : Slice.of(saved.toString().getBytes(charset));
    }

    private boolean endsItsLastLine() {
        return saved.isEmpty() || saved.endsWith("\n") || saved.endsWith("\r");
    }

    /** Where line ends are mixed, each line that is still there keeps its own. */
    private Slice withBreaks(Slice merged) {
        if (!saved.contains("\r")) {
            return merged;
        }
        List<String> breaks = breaksOf(saved);
        SlicedLines lines = new SlicedLines(merged);
        int[] origins = Diff.asGit(new SlicedLines(text), lines).origins(lines.size());
        ByteBuffer ended = ByteBuffer.allocate(merged.length() + lines.size());
        for (int index = 0; index < origins.length; index++) {
            Slice line = lines.get(index);
            boolean isKept = origins[index] >= 0 && origins[index] < breaks.size();
            for (int at = 0; at < line.length(); at++) {
                if (line.at(at) == '\n') {
                    ended.put((isKept ? breaks.get(origins[index]) : usualBreak).getBytes(UTF_8));
                } else {
                    ended.put(line.at(at));
                }
            }
        }
        return Slice.of(ended.array()).between(0, ended.position());
    }

    private static List<String> breaksOf(Slice saved) {
        List<String> breaks = new ArrayList<>();
        for (int index = 0; index < saved.length(); index++) {
            if (saved.at(index) == '\n' && index > 0 && saved.at(index - 1) == '\r') {
                breaks.set(breaks.size() - 1, "\r\n");
            } else if (saved.at(index) == '\n' || saved.at(index) == '\r') {
                breaks.add(saved.at(index) == '\n' ? "\n" : "\r");
            }
        }
        return breaks;
    }
}
