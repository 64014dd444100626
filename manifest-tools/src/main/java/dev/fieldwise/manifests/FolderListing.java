package dev.fieldwise.manifests;

import static java.util.Comparator.comparing;

import dev.fieldwise.model.Code;
import dev.fieldwise.yaml.Position;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sorts a file, or those at any depth in a folder, into the ones to read and the ones to skip. */
final class FolderListing extends SimpleFileVisitor<Path> {
    private static final Pattern MANIFEST = Pattern.compile("(?is).*\\.(yaml|yml|json)");

    private final Path source;
    private final Exclusions exclusions;
    private final boolean takesAnyName;
    private final boolean skipsCharts;
    private @Nullable Path chart;

    private final List<Path> files = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    FolderListing(Path source, Exclusions exclusions, boolean takesAnyName, boolean skipsCharts) {
        this.skipsCharts = skipsCharts;
        this.source = source;
        this.exclusions = exclusions;
        this.takesAnyName = takesAnyName;
        if (Files.isDirectory(source)) {
            walk();
        } else if (exclusions.cover(source, null)) {
            skipExcluded(source);
        } else {
            files.add(source);
        }
    }

    /** In order of their names. */
    List<Path> files() {
        return files;
    }

    List<Finding> findings() {
        return findings;
    }

    private void walk() {
        try {
            Files.walkFileTree(source, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
        } catch (IOException e) {
            throw BadInputException.unreadable(source.toString(), e);
        }
        files.sort(null);
        findings.sort(comparing(Finding::code).thenComparing(Finding::toString));
        if (files.isEmpty()) {
            boolean anyExcluded = findings.stream().anyMatch(finding -> finding.code() == Code.EXCLUDED_FILE);
            note(
                    source,
                    Code.NO_OBJECTS,
                    chart != null
                            ? "no file was read, since a chart must be rendered first"
                            : "no file was read: " + (anyExcluded ? "--exclude leaves none that" : "none")
                                    + " ends in .yaml, .yml or .json");
        }
    }

    @Override
    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
        if (isHidden(directory)) {
            skipHidden(directory);
            return FileVisitResult.SKIP_SUBTREE;
        }
        if (skipsCharts && !isInChart(directory) && Files.isRegularFile(directory.resolve("Chart.yaml"))) {
            chart = directory;
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        boolean isManifest = takesAnyName || MANIFEST.matcher(file.toString()).matches();
        if (isHidden(file)) {
            if (isManifest) {
                skipHidden(file);
            }
        } else if (exclusions.cover(file, source)) {
            skipExcluded(file);
        } else if (isInChart(file)) {
            note(file, Code.CHART_FILE, "the file is not read, since it belongs to a chart");
        } else if (isManifest) {
            files.add(file);
        } else {
            note(file, Code.OTHER_FILE, "the file is not read, since its name is not that of a manifest");
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        if (isHidden(file)) {
            skipHidden(file);
        } else if (exclusions.cover(file, source)) {
            skipExcluded(file);
        } else {
            throw failure;
        }
        return FileVisitResult.CONTINUE;
    }

    private boolean isInChart(Path path) {
        return chart != null && path.startsWith(chart);
    }

    private void skipHidden(Path path) {
        note(path, Code.HIDDEN_PATH, "it is not read, since it is hidden");
    }

    private void skipExcluded(Path file) {
        note(file, Code.EXCLUDED_FILE, "the file is not read, since it is excluded");
    }

    private void note(Path path, Code code, String message) {
        findings.add(Finding.at(Position.of(path.toString()), code, message));
    }

    private boolean isHidden(Path path) {
        return !path.equals(source) && String.valueOf(path.getFileName()).startsWith(".");
    }
}
