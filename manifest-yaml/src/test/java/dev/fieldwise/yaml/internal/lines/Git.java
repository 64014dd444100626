package dev.fieldwise.yaml.internal.lines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Asks the real {@code git merge}. */
public final class Git {
    private Git() {}

    public record Merge(String text, boolean isClean) {}

    /** Merges two branches in an empty folder, once, with a file for each case. The settings are git's. */
    public static List<Merge> merge(Path folder, List<Sides<String>> cases, String... settings)
            throws IOException, InterruptedException {
        StringBuilder commits = new StringBuilder();
        for (Side side : Side.values()) {
            commits.append("commit refs/heads/%s\ncommitter t <t@example.com> 0 +0000\ndata 0\n%s"
                    .formatted(
                            side.name().toLowerCase(Locale.ROOT), side == Side.BASE ? "" : "from refs/heads/base\n"));
            for (int index = 0; index < cases.size(); index++) {
                String text = cases.get(index).get(side);
                commits.append("M 100644 inline %d\ndata %d\n%s\n".formatted(index, text.getBytes(UTF_8).length, text));
            }
        }
        Files.writeString(folder.resolve("commits"), commits);
        ProcessBuilder shell =
                new ProcessBuilder("sh", "-ec", """
                git init -q && git fast-import --quiet <commits && git checkout -q ours
                git -c user.name=t -c user.email=t@example.com %s merge --no-commit theirs >log || true
                git rev-parse -q --verify MERGE_HEAD >log
                git diff --name-only --diff-filter=U
                """.formatted(String.join(" ", settings))).directory(folder.toFile());
        shell.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        shell.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        shell.environment().put("GIT_CONFIG_NOSYSTEM", "1");
        Process git = shell.redirectErrorStream(true).start();
        List<String> conflicts =
                new String(git.getInputStream().readAllBytes(), UTF_8).lines().toList();
        assertThat(git.waitFor()).as("git said %s", conflicts).isZero();
        List<Merge> merges = new ArrayList<>();
        for (int index = 0; index < cases.size(); index++) {
            String name = String.valueOf(index);
            merges.add(new Merge(Files.readString(folder.resolve(name)), !conflicts.contains(name)));
        }
        return merges;
    }
}
