package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.yaml.snakeyaml.error.YAMLException;

/** A file as its documents. Comments above the first {@code ---} count as an empty one. */
record Outline(List<Page> pages, boolean opensWithMarker) {
    private static final String MARKER = "---\n";

    /**
     * One document.
     *
     * @param marker its directives and its {@code ---} line, or nothing if that is a bare one or there is none
     * @param comments all that it holds
     */
    record Page(String marker, Entry content, Collection<String> comments) {
        static final Page ABSENT = new Page("", Entry.ABSENT, List.of());
    }

    /** Cuts a valid text, whose lines all end in a line feed. It is empty if the text is not one YAML stream. */
    static Optional<Outline> of(String text, List<JsonNode> values) {
        Spans spans;
        try {
            spans = new Spans(text);
        } catch (YAMLException onlyJson) {
            return Optional.empty();
        }
        Cutter cutter = new Cutter(text, spans);
        List<Spans.Root> roots = spans.roots();
        List<Page> pages = new ArrayList<>();
        int headerEnd = roots.isEmpty() ? text.length() : start(roots.get(0));
        if (headerEnd > 0) {
            Entry header = Entry.verbatim(NullNode.getInstance(), text.substring(0, headerEnd), "");
            pages.add(new Page("", header, spans.between(0, headerEnd).comments()));
        }
        for (int index = 0; index < roots.size(); index++) {
            Spans.Root root = roots.get(index);
            int start = start(root);
            int from = root.markerEnd() == root.markerStart() ? start : text.indexOf('\n', root.markerEnd()) + 1;
            int to = index + 1 < roots.size() ? start(roots.get(index + 1)) : text.length();
            String marker = text.substring(start, from);
            Entry content = cutter.document(root.node(), values.get(index), from, to);
            pages.add(new Page(
                    marker.equals(MARKER) ? "" : marker,
                    content,
                    spans.between(start, to).comments()));
        }
        return Optional.of(new Outline(pages, text.startsWith(MARKER)));
    }

    String text() {
        StringBuilder text = new StringBuilder();
        boolean needsMarker = opensWithMarker;
        for (Page page : pages) {
            text.append(page.marker.isEmpty() && needsMarker ? MARKER : page.marker)
                    .append(page.content.text());
            // The comments that a deleted document leaves behind open the next one.
            needsMarker = !page.content.isAbsent();
        }
        return text.toString();
    }

    private static int start(Spans.Root root) {
        return root.markerEnd() == root.markerStart() ? 0 : root.markerStart();
    }
}
