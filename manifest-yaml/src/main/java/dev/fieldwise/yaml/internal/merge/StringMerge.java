package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.yaml.ManifestWriter;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.util.Optional;

/** Merges a string of several lines, such as a script or a config file, line by line. */
final class StringMerge {
    private static final int INDENT = 2;

    private StringMerge() {}

    /** It is empty unless all three are strings, and that of the base has several lines in its value or in its text. */
    static Optional<Entry> of(Sides<Entry> entries, MergeContext context) {
        if (!entries.stream().allMatch(entry -> entry.value().isTextual())
                || !entries.map(Entry::value).clash()) {
            return Optional.empty();
        }
        Sides<Entry.Body> bodies = entries.map(Entry::body);
        Sides<String> values = entries.map(entry -> entry.value().textValue());
        if (bodies.stream().allMatch(StringMerge::isBlockScalar)) {
            return reread(entries.ours(), blockScalar(bodies, context));
        }
        if (values.stream().anyMatch(value -> value.strip().contains("\n"))) {
            Entry model = entries.get(bodies.map(StringMerge::isBlockScalar).changer());
            return Optional.of(written(LineSequence.ofString(values, context), model));
        }
        if (bodies.stream().allMatch(body -> body.inline().contains("\n"))) {
            String lines = LineSequence.ofString(bodies.map(Entry.Body::inline), context);
            return reread(entries.ours(), Entry.Body.inline(lines));
        }
        return Optional.empty();
    }

    private static Entry.Body blockScalar(Sides<Entry.Body> bodies, MergeContext context) {
        int indent = bodies.map(body -> Lines.indentOf(body.below())).changed();
        Sides<String> headers = bodies.map(Entry.Body::inline);
        Sides<String> lines = bodies.map(body -> Lines.shifted(body.below(), indent - Lines.indentOf(body.below())));
        return Entry.Body.below(headers.get(context.winner("header", headers)), LineSequence.ofString(lines, context));
    }

    /** As a literal block if the model is a block and one can hold the value, and else in quotes. */
    private static Entry written(String value, Entry model) {
        JsonNode string = TextNode.valueOf(value);
        String lines = Lines.shifted(value.endsWith("\n") ? value : value + "\n", model.column() + INDENT);
        String gap = model.key().isEmpty() ? "" : " ";
        return reread(model, Entry.Body.below(value.endsWith("\n") ? " |" : " |-", lines))
                .filter(block -> isBlockScalar(model.body()) && block.value().equals(string))
                .orElseGet(() -> model.holding(
                        string,
                        Entry.Body.inline(gap + ManifestWriter.json(string).strip())));
    }

    private static Optional<Entry> reread(Entry model, Entry.Body body) {
        return Spans.valueOf(" ".repeat(model.column()) + "-" + " " + body.inline() + "\n" + body.below())
                .map(list -> list.path(0))
                .filter(JsonNode::isTextual)
                .map(value -> model.holding(value, body));
    }

    private static boolean isBlockScalar(Entry.Body body) {
        return !body.compact() && !body.below().isEmpty();
    }
}
