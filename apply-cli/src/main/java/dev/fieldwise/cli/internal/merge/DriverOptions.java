package dev.fieldwise.cli.internal.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.manifests.merge.ManifestMerge;
import dev.fieldwise.yaml.ConflictMarkers;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags with which git tells a merge driver about the file, and those that say how conflicts are written. */
final class DriverOptions {
    /** git before 2.44 passes these on as they are. */
    private static final Set<String> UNKNOWN_TO_GIT = Set.of("%X", "%S", "%Y");

    private static final int LARGEST_MARKER = 1000;

    @Option(
            names = "--in-place",
            description = "Write the result over OURS, as a git merge driver must. If the command fails, OURS is"
                    + " untouched, or with --path is left with a merge of the lines.")
    boolean inPlace;

    @Option(names = "--path", paramLabel = "NAME", description = "What messages call the file. git passes it as %%P.")
    String path = "";

    @Option(
            names = "--marker-size",
            paramLabel = "N",
            description = "How long conflict markers are; 7 by default. git passes it as %%L.")
    @Nullable
    Integer markerSize;

    @Option(
            names = {"-L", "--label"},
            paramLabel = "LABEL",
            description =
                    "What markers call OURS, BASE and THEIRS, in this order. git passes them as %%X, %%S and %%Y.")
    List<String> labels = new ArrayList<>();

    @Option(
            names = "--diff3",
            description = "Show the base in conflicts. --in-place follows git's merge.conflictStyle.")
    boolean diff3;

    @Option(names = "--zdiff3", description = "The same, with lines that both sides share left outside.")
    boolean zdiff3;

    void check() {
        if (markerSize != null && !isUsable(markerSize)) {
            throw new BadInputException("--marker-size must be from 1 to " + LARGEST_MARKER);
        }
        if (labels.size() > 3) {
            throw new BadInputException("--label can be given three times: for OURS, BASE and THEIRS");
        }
        if (diff3 && zdiff3) {
            throw new BadInputException("--diff3 and --zdiff3 exclude each other");
        }
    }

    /** What messages call the file that has our copy. */
    String nameOf(String ours) {
        return path.isEmpty() ? ours : path;
    }

    /** The file, with markers if it has conflicts. Only then is git asked for its settings. */
    byte[] marked(ManifestMerge merged, byte[] base) {
        if (merged.isUnmarkable() && isForAVirtualAncestor()) {
            // With one side as the ancestor, the merge that follows would take the other side without a word.
            return base;
        }
        return merged.conflicts().isEmpty() ? merged.content() : merged.content(markers());
    }

    /** Where branches have several common ancestors, git first merges those, and asks for longer markers. */
    private boolean isForAVirtualAncestor() {
        return inPlace && !path.isEmpty() && markerSize != null && markerSize >= sizeByGit() + 2;
    }

    ConflictMarkers markers() {
        return new ConflictMarkers(style(), size(), label(0, "ours"), label(1, "base"), label(2, "theirs"));
    }

    private ConflictMarkers.Style style() {
        String name = diff3 ? "diff3" : zdiff3 ? "zdiff3" : inPlace ? git("config", "merge.conflictStyle") : "";
        return switch (name) {
            case "diff3" -> ConflictMarkers.Style.DIFF3;
            case "zdiff3" -> ConflictMarkers.Style.ZDIFF3;
            default -> ConflictMarkers.Style.MERGE;
        };
    }

    private int size() {
        if (markerSize != null) {
            return isUsable(markerSize) ? markerSize : ConflictMarkers.USUAL.size();
        }
        return inPlace && !path.isEmpty() ? sizeByGit() : ConflictMarkers.USUAL.size();
    }

    private int sizeByGit() {
        return Pattern.compile(": (\\d{1,9})$")
                .matcher(git("check-attr", "conflict-marker-size", "--", path))
                .results()
                .findFirst()
                .map(found -> Integer.valueOf(found.group(1)))
                .filter(DriverOptions::isUsable)
                .orElse(ConflictMarkers.USUAL.size());
    }

    private static boolean isUsable(int size) {
        return size >= 1 && size <= LARGEST_MARKER;
    }

    private String label(int index, String usual) {
        return index >= labels.size() || UNKNOWN_TO_GIT.contains(labels.get(index))
                ? usual
                : Text.inert(labels.get(index));
    }

    /** What git prints, which is nothing where there is no git or no such setting. */
    private static String git(String... arguments) {
        try (InputStream answer = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .getInputStream()) {
            return new String(answer.readAllBytes(), UTF_8).strip();
        } catch (IOException noGit) {
            return "";
        }
    }
}
