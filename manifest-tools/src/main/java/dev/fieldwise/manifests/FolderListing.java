package dev.fieldwise.manifests;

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

/** Sorts the files at any depth in a folder into those to read and those to skip. */
public final class FolderListing extends SimpleFileVisitor<Path> {
    private static final Pattern MANIFEST = Pattern.compile("(?is).*\\.(yaml|yml|json)");

    private final Path folder;
    private final Exclusions exclusions;
    private final boolean takesAnyName;
    private final List<Path> files = new ArrayList<>();
    private final List<Path> excluded = new ArrayList<>();
    private final List<Path> hidden = new ArrayList<>();
    private final List<Path> otherwiseNamed = new ArrayList<>();

    private FolderListing(Path folder, Exclusions exclusions, boolean takesAnyName) {
        this.folder = folder;
        this.exclusions = exclusions;
        this.takesAnyName = takesAnyName;
    }

    static FolderListing of(Path folder, Exclusions exclusions, boolean takesAnyName) throws IOException {
        FolderListing listing = new FolderListing(folder, exclusions, takesAnyName);
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, listing);
        return listing;
    }

    /** In order of their names. */
    List<Path> files() {
        return files.stream().sorted().toList();
    }

    List<Path> excluded() {
        return excluded.stream().sorted().toList();
    }

    /** The files that do not end as a manifest does. */
    List<Path> otherwiseNamed() {
        return otherwiseNamed.stream().sorted().toList();
    }

    /** The hidden folders, and the hidden files that are named as manifests. */
    List<Path> hidden() {
        return hidden.stream().sorted().toList();
    }

    @Override
    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
        if (isHidden(directory)) {
            hidden.add(directory);
            return FileVisitResult.SKIP_SUBTREE;
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        boolean isManifest = takesAnyName || MANIFEST.matcher(file.toString()).matches();
        if (isHidden(file)) {
            if (isManifest) {
                hidden.add(file);
            }
        } else if (exclusions.cover(file, folder)) {
            excluded.add(file);
        } else if (isManifest) {
            files.add(file);
        } else {
            otherwiseNamed.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        if (!isHidden(file) && !exclusions.cover(file, folder)) {
            throw failure;
        }
        (isHidden(file) ? hidden : excluded).add(file);
        return FileVisitResult.CONTINUE;
    }

    private boolean isHidden(Path path) {
        return !path.equals(folder) && String.valueOf(path.getFileName()).startsWith(".");
    }
}
