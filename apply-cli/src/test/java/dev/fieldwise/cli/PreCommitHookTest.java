package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the hook as the manual has it. */
class PreCommitHookTest {
    private static final Pattern HOOK = Pattern.compile("(?s)## Before each commit.*?```sh\n(.*?)```");

    @Test
    void judgesWhatIsStaged(@TempDir Path temp) throws Exception {
        Matcher hook = HOOK.matcher(Files.readString(Path.of("../docs/commands/validate.md")));
        assertThat(hook.find()).isTrue();
        new Folder(temp).file("hook", hook.group(1));

        Run run = new Shell(temp).run("""
                exec 2>&1; mkdir scratch; export TMPDIR=$PWD/scratch
                git init -q repo; cd repo; git config user.name a; git config user.email a@example.com
                mkdir -p .git/hooks manifests; install ../hook .git/hooks/pre-commit
                commit() { git commit -qm change "$@"; echo "commit: $?"; }
                map() { echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {k: $1}}"; }
                file=$'manifests/-it\\'s "a" [b]*\\n$c.yaml'

                echo '{{' > chart.yaml; git add .; commit
                map 1 > "$file"; git add .; map text > "$file"; commit
                echo '{{' > manifests/untracked.yaml; commit -a
                git rm -q chart.yaml -r manifests; commit
                ls ../scratch
                """);

        assertThat(run.out()).isEqualTo("""
                commit: 0
                manifests/-it's "a" [b]*\\u000a$c.yaml:1:63: ConfigMap a: .data.k: expected a string, got a number
                checked 1 object, skipped none: 1 finding, 0 warnings (Kubernetes 1.34)
                commit: 1
                checked 1 object, skipped none: 0 findings, 0 warnings (Kubernetes 1.34)
                commit: 0
                commit: 0
                """);
    }
}
