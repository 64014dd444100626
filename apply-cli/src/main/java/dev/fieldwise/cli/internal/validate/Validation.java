package dev.fieldwise.cli.internal.validate;

import dev.fieldwise.cli.internal.common.ClusterOptions;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.cli.internal.common.Exclusions;
import dev.fieldwise.cli.internal.common.InputFiles;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One run of {@code validate}: it reads, checks, and gathers the report. */
public final class Validation {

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
        Manifests read = files.manifests(sources, exclusions);
        read.findings().forEach(this::add);
        List<Document> documents = read.documents();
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

    private void add(dev.fieldwise.manifests.Finding found) {
        Position position = Objects.requireNonNull(found.position());
        String message = found.diagnostic().message();
        switch (found.code()) {
            case UNREADABLE_FILE ->
                skip(Skip.UNREADABLE_FILE, Finding.inFile(Rule.UNREADABLE_FILE, Level.ERROR, position, message));
            case DUPLICATE_KEY, NOT_READ_BY_KUBECTL ->
                findings.add(Finding.inFile(Rule.valueOf(found.code().name()), levelOfDoubts, position, message));
            case NO_OBJECTS -> console.warn(found);
            default -> {}
        }
    }

    private void skip(Skip reason, Finding finding) {
        skipped.merge(reason, 1, Integer::sum);
        findings.add(finding);
    }
}
