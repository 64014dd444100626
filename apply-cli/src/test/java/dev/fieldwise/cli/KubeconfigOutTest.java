package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.ApplyServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each run asks for a port that is taken, so it ends either at the file or, if it would replace that, at the port. */
class KubeconfigOutTest {
    private static final String PORT_IS_TAKEN = "Failed to bind";
    private static final String OF_THE_RELEASE = """
            apiVersion: v1
            clusters:
            - cluster:
                server: http://127.0.0.1:8080
              name: fieldwise
            contexts:
            - context:
                cluster: fieldwise
                namespace: default
                user: fieldwise
              name: fieldwise
            current-context: fieldwise
            kind: Config
            users:
            - name: fieldwise
              user: {}
            """;
    private static final String WITH_OWN_TOKEN = OF_THE_RELEASE
            .replace("server: http://127.0.0.1", "certificate-authority-data: QUJD\n    server: https://10.0.0.5")
            .replace("user: {}", "user:\n    token: hunter2");

    private static ApplyServer other;

    @TempDir
    Path folder;

    @BeforeAll
    static void takePort() throws IOException {
        other = ApplyServer.builder().start();
    }

    @AfterAll
    static void freePort() {
        other.close();
    }

    static Stream<String> ours() {
        return Stream.of(
                "",
                OF_THE_RELEASE,
                OF_THE_RELEASE.replace("\n", "\r\n"),
                WITH_OWN_TOKEN,
                other.kubeconfig(),
                other.kubeconfig().replace("namespace: default", "namespace: shop") + "preferences: {}\n");
    }

    static Stream<String> others() {
        return Stream.of(
                OF_THE_RELEASE.replace("fieldwise", "kind"),
                OF_THE_RELEASE.replace("127.0.0.1", "example.com"),
                WITH_OWN_TOKEN.replace("10.0.0.5", "example.com"),
                WITH_OWN_TOKEN.replace("10.0.0.5", "127.0.0.1") + "preferences: {}\n",
                other.kubeconfig()
                        .replace(
                                "\ncontexts:", "\n- {name: prod, cluster: {server: 'https://example.com'}}\ncontexts:"),
                other.kubeconfig().replace("\nusers:", "\nusers:\n- {name: me, user: {token: hunter2}}"),
                other.kubeconfig().replace("    token:", "    client-key-data: hunter2\n    token:"),
                other.kubeconfig() + "# token: hunter2\n",
                other.kubeconfig() + "---\ntoken: hunter2\n",
                "token: [hunter2",
                "hunter2\0");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("ours")
    void replacesAFileOfOursOrAnEmptyOne(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("config"), text);

        assertThat(failureOf(file)).contains(PORT_IS_TAKEN);
        assertThat(failureOf(Files.createSymbolicLink(folder.resolve("link"), file)))
                .contains(PORT_IS_TAKEN);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("others")
    void refusesAnyOtherBeforeItStarts(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("config"), text);

        assertThat(failureOf(file)).contains("config: ", "not replaced").doesNotContain("hunter2");
        assertThat(failureOf(Files.createSymbolicLink(folder.resolve("link"), file)))
                .contains("not replaced");
        assertThat(Files.readString(file)).isEqualTo(text);
    }

    @Test
    void refusesAPlaceThatItCannotWriteBeforeItStarts() throws IOException {
        assertThat(failureOf(folder.resolve("new"))).contains(PORT_IS_TAKEN);
        assertThat(folder).isEmptyDirectory();
        assertThat(failureOf(folder)).contains("not a plain file");
        assertThat(failureOf(folder.resolve("none/config"))).contains("folder does not exist");
        assertThat(failureOf(Files.createSymbolicLink(folder.resolve("link"), folder.resolve("none"))))
                .contains("link to nothing");
    }

    private static String failureOf(Path file) {
        Run run = Run.of("serve", "--port=" + other.url().getPort(), "--kubeconfig-out=" + file);
        assertThat(run.exitCode()).isEqualTo(2);
        return run.err();
    }
}
