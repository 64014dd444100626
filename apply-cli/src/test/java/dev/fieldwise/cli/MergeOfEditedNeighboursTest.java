package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two edits that git cannot merge, and that together may mean what neither side did. */
class MergeOfEditedNeighboursTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        resources: [pods], verbs: [get, create] | resources: [pods, secrets], verbs: [get] | 3
        resources: [pods], verbs: [get, create] | resources: [pods], verbs: [get, list]    | 0
        resources: [pods, nodes], verbs: [get]  | resources: [pods, secrets], verbs: [get] | 0
        """)
    void aVerbDoesNotReachAResourceThatOnlyTheOtherSideNames(String ours, String theirs, int exitCode)
            throws IOException {
        String role =
                "apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata: {name: r}\nrules:\n- {apiGroups: [''], %s}\n";

        assertThat(merge(role, "resources: [pods], verbs: [get]", ours, theirs)).isEqualTo(exitCode);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {match: /a, to: a} | {to: all}          | {match: /a, to: a}, {match: /pay, to: pay} | 3
        {match: /a, to: a} | {to: a}            | {match: /a, to: a}, {match: /pay, to: pay} | 3
        allow a            | deny everything    | allow a, allow pay                         | 3
        {match: /a, to: a} | {match: /a, to: b} | {match: /a, to: a}, {match: /pay, to: pay} | 0
        """)
    void nothingIsAddedBehindWhatTookAnItemsPlace(String base, String ours, String theirs, int exitCode)
            throws IOException {
        assertThat(merge("routes: [%s]\n", base, ours, theirs)).isEqualTo(exitCode);
        assertThat(merge("routes: [%s]\n", base, theirs, ours)).isEqualTo(exitCode);
    }

    private int merge(String form, String base, String ours, String theirs) throws IOException {
        return Run.of(
                        "merge",
                        Files.writeString(folder.resolve("base.yaml"), form.formatted(base)),
                        Files.writeString(folder.resolve("ours.yaml"), form.formatted(ours)),
                        Files.writeString(folder.resolve("theirs.yaml"), form.formatted(theirs)))
                .exitCode();
    }
}
