package dev.fieldwise.cli.internal.validate;

import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.ClusterState;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Exclusions;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One run of {@code validate}: it reads, checks, and gathers the report. */
public final class Validation {
    /** How the reader words a warning. */
    private static final Pattern PLACED = Pattern.compile("(?s)(.*):(\\d+):(\\d+): (.*)");

    private final Console console;
    private final Level levelOfDoubts;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Skip, Integer> skipped = new EnumMap<>(Skip.class);
    private int checked;

    /** If strict, what keeps the run from vouching for the files fails it. */
    public Validation(Console console, boolean isStrict) {
        this.console = console;
        this.levelOfDoubts = isStrict ? Level.ERROR : Level.WARNING;
    }

    /** The documents of all files that parse. */
    public List<Document> read(InputFiles files, List<String> sources, Exclusions exclusions) {
        List<Document> documents = files.read(sources, exclusions, this::doubtfulText, this::unreadable);
        InputFiles.Skipped unread = files.skipped();
        skipped.put(Skip.EXCLUDED_FILE, unread.excludedFiles());
        skipped.put(Skip.OTHER_FILE, unread.otherFiles());
        skipped.put(Skip.FOR_KUSTOMIZE, unread.documents());
        skipped.values().removeIf(count -> count == 0);
        if (documents.isEmpty() && !skipped.containsKey(Skip.UNREADABLE_FILE)) {
            sources.forEach(source -> findings.add(Finding.inFile(
                    Rule.NO_OBJECTS,
                    levelOfDoubts,
                    Position.of(InputFiles.label(source)),
                    "there is no object to validate")));
        }
        return documents;
    }

    public Report check(
            List<Document> documents, Catalog catalog, ClusterOptions options, List<ClusterState> clusters) {
        ObjectCheck objects = new ObjectCheck(catalog, options, clusters);
        Duplicates duplicates = new Duplicates(catalog);
        console.forEach("validating", documents, document -> {
            duplicates
                    .check(document)
                    .map(problem -> objects.finding(Rule.DUPLICATE_OBJECT, levelOfDoubts, document, problem))
                    .ifPresent(findings::add);
            Optional<Finding> missingSchema = objects.missingSchema(document, levelOfDoubts);
            if (missingSchema.isPresent()) {
                skip(Skip.NO_SCHEMA, missingSchema.get());
            } else {
                findings.addAll(objects.findingsIn(document, levelOfDoubts));
                checked++;
            }
        });
        return new Report(findings, checked, skipped);
    }

    private void doubtfulText(String warning) {
        Matcher parts = PLACED.matcher(warning);
        if (!parts.matches()) {
            console.warn(warning);
            return;
        }
        Position position =
                new Position(parts.group(1), Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
        Rule rule = parts.group(4).startsWith("this key is also") ? Rule.DUPLICATE_KEY : Rule.NOT_READ_BY_KUBECTL;
        findings.add(Finding.inFile(rule, levelOfDoubts, position, parts.group(4)));
    }

    private void unreadable(ManifestException error) {
        String problem = String.valueOf(error.getMessage()).substring((error.position() + ": ").length());
        skip(Skip.UNREADABLE_FILE, Finding.inFile(Rule.UNREADABLE_FILE, Level.ERROR, error.position(), problem));
    }

    private void skip(Skip reason, Finding finding) {
        skipped.merge(reason, 1, Integer::sum);
        findings.add(finding);
    }
}
