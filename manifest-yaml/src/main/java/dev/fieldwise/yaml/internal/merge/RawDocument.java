package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.internal.lines.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * One document of a file, not yet parsed. Comments above the first {@code ---} count as an empty one.
 *
 * @param marker its directives and its {@code ---} line with any byte-order mark behind it, or nothing if that is a bare one or there is none
 * @param lead the comments and blank lines that it opens with
 * @param line how many lines of its file come before it
 */
record RawDocument(String marker, @Override String lead, Slice body, boolean isAbsent, String source, int line)
        implements Commented<RawDocument> {
    static final RawDocument ABSENT = new RawDocument("", "", Slice.EMPTY, true, "", 0);
    static final String BARE_MARKER = "---\n";

    private static final Slice DASHES = Slice.of("---");
    private static final Slice BYTE_ORDER_MARK = Slice.of("\uFEFF");

    /** Cuts a text whose lines all end in a line feed. */
    static List<RawDocument> allOf(Slice text, String source) {
        List<RawDocument> documents = new ArrayList<>();
        int start = 0;
        int firstLine = 0;
        int directives = 0;
        int line = 0;
        for (int offset = 0; offset < text.length(); offset = text.lineEnd(offset), line++) {
            if (isMarker(text, offset) && directives > start) {
                documents.add(of(text.between(start, directives), source, firstLine));
                firstLine = line
                        - (int) text.between(directives, offset)
                                .toString()
                                .lines()
                                .count();
                start = directives;
            }
            directives = text.at(offset) == '%' ? directives : text.lineEnd(offset);
        }
        if (start < text.length()) {
            documents.add(of(text.after(start), source, firstLine));
        }
        return documents;
    }

    /** A merged document. */
    static RawDocument of(Slice text) {
        return of(text, "", 0);
    }

    private static RawDocument of(Slice text, String source, int line) {
        int markerEnd = 0;
        while (markerEnd < text.length() && text.at(markerEnd) == '%') {
            markerEnd = text.lineEnd(markerEnd);
        }
        markerEnd = isMarker(text, markerEnd) ? text.lineEnd(markerEnd) : 0;
        if (markerEnd > 0 && text.has(BYTE_ORDER_MARK, markerEnd)) {
            markerEnd += BYTE_ORDER_MARK.length();
        }
        int leadEnd = markerEnd;
        while (leadEnd < text.length() && isTrivia(text, leadEnd)) {
            leadEnd = text.lineEnd(leadEnd);
        }
        String marker = text.between(0, markerEnd).toString();
        boolean isBare = marker.equals(BARE_MARKER);
        return new RawDocument(
                isBare ? "" : marker,
                text.between(markerEnd, leadEnd).toString(),
                text.after(leadEnd),
                false,
                source,
                isBare ? line + 1 : line);
    }

    /** The pieces of a file that holds these. */
    static List<Slice> joined(List<RawDocument> documents, boolean opensWithMarker) {
        List<Slice> pieces = new ArrayList<>();
        boolean needsMarker = opensWithMarker;
        for (RawDocument document : documents) {
            if (!document.isAbsent || !document.lead.isEmpty()) {
                pieces.add(Slice.of(
                        (document.marker.isEmpty() && needsMarker ? BARE_MARKER : document.marker) + document.lead));
                pieces.add(document.body);
                // A heading opens the next document.
                needsMarker = !document.isAbsent;
            }
        }
        return pieces;
    }

    Slice text() {
        return marker.isEmpty() && lead.isEmpty() ? body : Slice.join(List.of(Slice.of(marker + lead), body));
    }

    /** Equal for documents that are written alike. */
    List<Object> writing() {
        return List.of(marker, lead, body, isAbsent);
    }

    @Override
    public Object content() {
        return body.isEmpty() ? marker + lead : body;
    }

    /** With aliases expanded. A stream of several JSON values is a list of them. */
    @Override
    public JsonNode value() {
        return read(warning -> {});
    }

    /** The same, and tells of each key that a map repeats. */
    JsonNode read(Consumer<String> repeatedKeys) {
        try {
            List<JsonNode> values = new ManifestReader(repeatedKeys).values(source, text().toString());
            return values.size() > 1
                    ? JsonNodeFactory.instance.arrayNode().addAll(values)
                    : values.stream().findFirst().orElse(NullNode.getInstance());
        } catch (ManifestException e) {
            // Reading it again, in its place, names the line of the file.
            documents();
            throw e;
        }
    }

    /** As objects, with their places in the file. */
    List<Document> documents() {
        return new ManifestReader(warning -> {}).read(source, "\n".repeat(line) + text());
    }

    @Override
    public RawDocument withLead(String newLead) {
        return new RawDocument(marker, newLead, body, isAbsent, source, line);
    }

    private static boolean isMarker(Slice text, int offset) {
        return text.has(DASHES, offset)
                && (offset + DASHES.length() == text.length()
                        || " \t\n#".indexOf(text.at(offset + DASHES.length())) >= 0);
    }

    private static boolean isTrivia(Slice text, int offset) {
        int index = offset;
        while (index < text.length() - 1 && (text.at(index) == ' ' || text.at(index) == '\t')) {
            index++;
        }
        return text.at(index) == '#' || text.at(index) == '\n';
    }
}
