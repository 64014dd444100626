package dev.fieldwise.manifests;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The globs that name manifests not to read. */
final class Exclusions {
    private final List<PathMatcher> globs = new ArrayList<>();

    void add(String text) {
        String glob = text.replaceFirst("^\\./", "").replaceFirst("/+$", "");
        if (glob.isEmpty()) {
            throw new BadInputException("--exclude: it names no file or folder");
        }
        try {
            PathMatcher whole = matcher(glob);
            // "**/" also stands for no folder at all.
            PathMatcher shortest = matcher(glob.replaceAll("(?<=^|/)\\*\\*/", ""));
            globs.add(
                    glob.contains("/")
                            ? path -> whole.matches(path) || shortest.matches(path)
                            : path -> path.getFileName() != null && whole.matches(path.getFileName()));
        } catch (PatternSyntaxException e) {
            throw new BadInputException("--exclude: '" + text + "' is not a glob: " + e.getDescription());
        }
    }

    private static PathMatcher matcher(String glob) {
        return FileSystems.getDefault().getPathMatcher("glob:" + glob);
    }

    /** Whether a glob names a file, or a folder above it. The folder that a command was given is not tried. */
    boolean cover(Path file, @Nullable Path givenFolder) {
        for (Path path = file; path != null && !path.equals(givenFolder); path = path.getParent()) {
            if (names(path.normalize()) || (givenFolder != null && names(givenFolder.relativize(path)))) {
                return true;
            }
        }
        return false;
    }

    private boolean names(Path path) {
        return globs.stream().anyMatch(glob -> glob.matches(path));
    }
}
