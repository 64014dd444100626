package dev.fieldwise.cli.internal.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.yaml.internal.merge.FileMerge;
import java.io.IOException;
import java.util.List;

/** Has git merge, line by line, the files that are not YAML. */
final class LineMerge {
    /** Up to here, git's exit code counts conflicts. */
    private static final int MOST_CONFLICTS = 127;

    private LineMerge() {}

    static FileMerge.Result merge(String base, String ours, String theirs) throws InterruptedException {
        try {
            Process git = new ProcessBuilder(
                            "git",
                            "merge-file",
                            "--stdout",
                            "-L",
                            "ours",
                            "-L",
                            "base",
                            "-L",
                            "theirs",
                            "--",
                            ours,
                            base,
                            theirs)
                    .start();
            byte[] merged = git.getInputStream().readAllBytes();
            String complaint = new String(git.getErrorStream().readAllBytes(), UTF_8).strip();
            int conflicts = git.waitFor();
            if (conflicts < 0 || conflicts > MOST_CONFLICTS) {
                throw new BadInputException("git merge-file failed: " + complaint);
            }
            return new FileMerge.Result(merged, conflicts == 0 ? List.of() : List.of("lines that both sides changed"));
        } catch (IOException e) {
            throw new BadInputException("git merge-file could not be run: " + e.getMessage());
        }
    }
}
