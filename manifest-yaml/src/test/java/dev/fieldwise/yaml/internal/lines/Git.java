package dev.fieldwise.yaml.internal.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Asks the real git. */
public final class Git {
    private Git() {}

    public record Merge(String text, boolean isClean) {}

    public static Merge merge(Sides<String> texts, String... flags) {
        try {
            Path folder = Files.createTempDirectory("merge");
            for (Side side : Side.values()) {
                Files.writeString(folder.resolve(side.name().toLowerCase(Locale.ROOT)), texts.get(side));
            }
            List<String> command =
                    new ArrayList<>(List.of("git", "-c", "merge.conflictStyle=merge", "merge-file", "-p"));
            command.addAll(List.of(flags));
            command.addAll(List.of("ours", "base", "theirs"));
            Process git = new ProcessBuilder(command).directory(folder.toFile()).start();
            Merge merge = new Merge(new String(git.getInputStream().readAllBytes(), UTF_8), git.waitFor() == 0);
            for (String name : List.of("base", "ours", "theirs", "")) {
                Files.delete(folder.resolve(name));
            }
            return merge;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError("git could not be asked", e);
        }
    }
}
