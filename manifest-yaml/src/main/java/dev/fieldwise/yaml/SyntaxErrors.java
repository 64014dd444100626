package dev.fieldwise.yaml;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.reader.ReaderException;

/** Turns the parser's complaints into messages that name the likely cause, without the excerpt that it would quote. */
final class SyntaxErrors {
    static final String TEMPLATE = "{{ is not YAML here; if this is a Helm or Go template, render it first";

    private SyntaxErrors() {}

    static Position position(String source, Mark mark) {
        return new Position(source, mark.getLine() + 1, mark.getColumn() + 1);
    }

    static ManifestException explain(String source, String text, YAMLException error) {
        if (error instanceof ReaderException reader) {
            String before = text.substring(0, reader.getPosition());
            Position position = new Position(
                    source,
                    1
                            + (int) before.chars()
                                    .filter(character -> character == '\n')
                                    .count(),
                    before.length() - before.lastIndexOf('\n'));
            String hint = reader.getCodePoint() == 0 ? "; if the file is UTF-16, save it as UTF-8" : "";
            return new ManifestException(
                    position,
                    String.format("the character U+%04X is not allowed in YAML%s", reader.getCodePoint(), hint));
        }
        if (!(error instanceof MarkedYAMLException marked) || marked.getProblemMark() == null) {
            return new ManifestException(Position.of(source), "this is not valid YAML");
        }
        Position position = position(source, marked.getProblemMark());
        String line = text.lines().skip(position.line() - 1L).findFirst().orElse("");
        if (line.contains("{{")) {
            return new ManifestException(position, TEMPLATE);
        }
        Mark start = marked.getContextMark();
        if (start != null
                && text.lines().skip(start.getLine()).findFirst().orElse("").matches("[ -]*\\{\\{.*")) {
            return new ManifestException(position(source, start), TEMPLATE);
        }
        if (line.startsWith("```")) {
            return new ManifestException(position, "this is a Markdown fence; save only what is between the fences");
        }
        if (line.matches("[ -]*\t.*")) {
            return new ManifestException(position, "this line is indented with a tab; YAML needs spaces");
        }
        Optional<ManifestException> earlierCause = upTo(
                        position,
                        text,
                        each -> each.startsWith("<<<<<<< "),
                        "this is a marker of an unresolved merge conflict")
                .or(() -> upTo(
                        position,
                        text,
                        each -> each.matches("[ -]*\u00a0.*|[^#\"']*:\u00a0.*"),
                        "this line has a no-break space (U+00A0) where YAML needs a plain one"));
        if (earlierCause.isPresent()) {
            return earlierCause.get();
        }
        String context = start == null || marked.getContext() == null
                ? ""
                : " (" + marked.getContext() + " from line " + (start.getLine() + 1) + ")";
        return new ManifestException(position, marked.getProblem() + context);
    }

    /** The parser often stumbles only some lines after the one that is at fault. */
    private static Optional<ManifestException> upTo(
            Position end, String text, Predicate<String> isAtFault, String problem) {
        List<String> lines = text.lines().limit(end.line()).toList();
        return IntStream.range(0, lines.size())
                .filter(index -> isAtFault.test(lines.get(index)))
                .mapToObj(index -> new ManifestException(new Position(end.source(), index + 1, 1), problem))
                .findFirst();
    }
}
