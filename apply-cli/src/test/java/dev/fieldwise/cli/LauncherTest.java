package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The exit codes and signals of the archive's scripts. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    /** Has the real Java run these classes, since lib is empty. */
    private static final String REAL_JAVA = """
            for word; do
              shift
              case $word in *lib/*) ;; -cp) set -- "$@" -cp "$TEST_CLASSES" ;; *) set -- "$@" "$word" ;; esac
            done
            echo $$ >pid
            exec "$TEST_JAVA" "$@"
            """;

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "JAVA_OPTS=-Xmx1k",
                "JAVA_OPTS=--no-such-option",
                "JAVA_OPTS=-version",
                "JAVA_HOME=nowhere",
                "TEST_CLASSES=no.jar"
            })
    void aJavaThatCannotStartIsAFailureOfEveryLauncher(String setting) throws Exception {
        Run run = run(REAL_JAVA, """
                for command in 'fieldwise diff a b' 'fieldwise batch' 'fieldwise-diff a b' 'kubectl-fieldwise diff a b'; do
                  %s app/bin/$command >/dev/null; echo $?
                done
                """.formatted(setting));

        assertThat(run.out()).isEqualTo("2\n".repeat(4));
        assertThat(run.err()).contains("Java 17 or later");
    }

    @ParameterizedTest
    @CsvSource({"exit 1, 2", "exit 3, 2", "kill -KILL $$, 2", "exit 100, 0", "exit 101, 1", "exit 103, 3"})
    void onlyTheCommandsOwnCodesComeThrough(String java, int code) throws Exception {
        assertThat(run(java, "for word in diff serve; do app/bin/fieldwise $word; echo $?; done")
                        .out())
                .isEqualTo((code + "\n").repeat(2));
    }

    @Test
    void aBrokenInstallationIsAFailureInEveryShell() throws Exception {
        Run run = run("", "rm app/bin/fieldwise-settings; for sh in sh bash; do $sh app/bin/fieldwise; echo $?; done");

        assertThat(run.out()).isEqualTo("2\n2\n");
    }

    @ParameterizedTest
    @CsvSource({"TERM, 143", "INT, 130", "HUP, 129"})
    void aServerGetsTheSignalAndTheLauncherWaitsForItsEnd(String signal, int code) throws Exception {
        // A build in the background ignores INT, and no shell below it can undo that.
        assumeTrue(new ProcessBuilder("sh", "-c", "kill -" + signal + " $$")
                        .start()
                        .waitFor()
                != 0);
        Run run = run("""
                trap 'sleep 0.05; echo stopped; exit 143' TERM HUP
                read -r line && echo "$line"
                kill -%s $PPID
                for wait in $(seq 500); do sleep 0.02; done
                """.formatted(signal), "set -m; echo hello | app/bin/fieldwise serve & wait $!; echo $?");

        assertThat(run.out()).isEqualTo("hello\nstopped\n" + code + "\n");
    }

    @Test
    void theCommandReadsStandardInputAndEndsWithAKilledLauncher() throws Exception {
        Run run = run(REAL_JAVA, """
                mkfifo requests answers
                app/bin/fieldwise batch <requests >answers &
                exec 3>requests 4<answers
                echo '{}' >&3 && read -r -t 60 answer <&4 && echo answered
                kill -KILL $!
                read -r -t 60 answer <&4; echo "the end of its output: $?"
                """);

        assertThat(run.out()).isEqualTo("answered\nthe end of its output: 1\n");
    }

    @ParameterizedTest
    @CsvSource({"'', 2 1", "--path=f, 2 2", "--path f, 2 2"})
    void onlyGitsDriverLeavesAMergeOfTheLines(String path, String values) throws Exception {
        Run run = run("exit 1", """
                printf '1\\n\\n1\\n' >base; printf '2\\n\\n1\\n' >ours; printf '1\\n\\n2\\n' >theirs
                app/bin/fieldwise merge --in-place %s base ours theirs
                echo $? $(cat ours)
                """.formatted(path));

        assertThat(run.out()).isEqualTo("2 " + values + "\n");
    }

    private Run run(String java, String script) throws Exception {
        new Folder(temp).file("jdk/bin/java", "#!/bin/sh\n" + java);
        return new Shell(temp).run("""
                mkdir -p app/lib && cp -R '%s' app && rm app/bin/fieldwise-warm-up && echo >app/lib/apply-cli-1.jar
                chmod +x jdk/bin/java
                export JAVA_HOME=$PWD/jdk HOME=$PWD XDG_CACHE_HOME= JAVA_OPTS=
                """.formatted(Path.of("src/main/archive/bin").toAbsolutePath()) + script);
    }
}
