package dev.fieldwise.yaml;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.parser.ParserException;
import org.yaml.snakeyaml.reader.ReaderException;

/** Turns the parser's complaints into messages that name the likely cause, without the excerpt that it would quote. */
final class SyntaxErrors {
    static final String TEMPLATE = "{{ is not YAML here; if this is a Helm or Go template, render it first";

    /** The starts of the scanner's complaints, up to where they quote the text. */
    private static final Pattern BEFORE_QUOTATION = Pattern.compile("expected .*?(?=, but found)"
            + "|could not find expected ':'"
            + "|(sequence entries|mapping keys|mapping values) are not allowed here"
            + "|found (unknown escape character|unexpected end of stream|unexpected document separator)"
            + "|unexpected character"
            + "|this escape is too large for a character");

    private SyntaxErrors() {}

    static Position position(String source, Mark mark) {
        return new Position(source, mark.getLine() + 1, mark.getColumn() + 1);
    }

    static Position position(String source, String text, int offset) {
        String before = text.substring(0, offset);
        int line =
                1 + (int) before.chars().filter(character -> character == '\n').count();
        return new Position(source, line, offset - before.lastIndexOf('\n'));
    }

    static ManifestException explain(String source, String text, YAMLException error) {
        if (error instanceof ReaderException reader) {
            Position position = position(source, text, reader.getPosition());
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
        if (marked.getProblem().startsWith("expected '<document start>'")) {
            return new ManifestException(
                    position,
                    "the document has ended before this; mend the indentation, or start another with a line of ---");
        }
        String context = start == null || marked.getContext() == null
                ? ""
                : " (" + marked.getContext() + " from line " + (start.getLine() + 1) + ")";
        return new ManifestException(position, withoutQuotation(marked) + context);
    }

    /** Only wording that is known to hold none of the text is passed on, since the text may be a Secret's. */
    private static String withoutQuotation(MarkedYAMLException error) {
        String problem = error.getProblem();
        if (problem.contains("cannot start any token")) {
            return "this character cannot start a value; put the value in quotes";
        }
        if (problem.startsWith("found undefined tag handle")) {
            return "found an undefined tag handle; quote a string that starts with !";
        }
        if (error instanceof ParserException && problem.startsWith("expected ")) {
            return problem; // It names the kind of token that it found.
        }
        Matcher wording = BEFORE_QUOTATION.matcher(problem);
        return wording.lookingAt() ? wording.group() : "this is not valid YAML";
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
