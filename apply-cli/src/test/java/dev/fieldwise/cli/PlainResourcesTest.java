package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --type}, on resources whose members have the names of Kubernetes' envelope. */
class PlainResourcesTest {
    private static final String SCHEMA = """
        $schema: https://json-schema.org/draft/2020-12/schema
        title: Topic
        type: object
        properties:
          country: {enum: [NO, SE]}
          replicas: {type: integer, default: 3}
          key: {type: string, writeOnly: true, minLength: 8}
          acls: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [user], items: {$ref: '#/$defs/Acl'}}
        $defs:
          Acl: {type: object, required: [user], properties: {user: {type: integer}, ops: {type: array}}}
          Unused: {type: object, properties: {list: {type: array}}}
        """;
    private static final String TOPIC = """
        kind: List
        items: [{kind: x}]
        country: NO
        metadata: {uid: a}
        key: open-sesame
        acls:
        - {user: 1234567890123456789}
        """;

    @TempDir
    Path temp;

    @Test
    void diffSeesEveryMemberButNoDefaultAndNoSecret() throws IOException {
        String edited = TOPIC.replace("uid: a", "uid: b").replace("sesame", "barley")
                + "- {user: 1234567890123456788}\nreplicas: 3\n";

        assertThat(run("diff", file(TOPIC), file(edited)).out()).isEqualTo("""
        Topic (modified)
          + .acls[user=1234567890123456788]: {"user":1234567890123456788}
          ~ .key: changed (hidden)
          ~ .metadata.uid: a → b
        """);
    }

    @Test
    void validateNamesThePlace() throws IOException {
        assertThat(run("validate", file(TOPIC)).exitCode()).isZero();
        assertThat(run("validate", file(TOPIC.replace("open-", ""))).out())
                .endsWith(":5:1: Topic: .key: must have at least 8 characters\n");
    }

    @Test
    void mergeKeepsWhatBothSidesAddToAKeyedList() throws IOException {
        String ours = "- {user: 1234567890123456788}\n";
        String theirs = "- {user: 1234567890123456787}\n";

        assertThat(run("merge", file(TOPIC), file(TOPIC + ours), file(TOPIC + theirs))
                        .out())
                .isEqualTo(TOPIC + ours + theirs);
    }

    @Test
    void explainAndLintKeepToTheType() throws IOException {
        assertThat(run("explain", "acls").out()).contains("Topic.acls", "keyed list, by user");
        assertThat(run("lint").out()).contains("Acl .ops").doesNotContain("Unused");
    }

    @Test
    void aTypeThatIsNotThereIsAnError() throws IOException {
        assertThat(Run.of("validate", file(TOPIC), "--schema", file(SCHEMA), "--type", "Topik")
                        .failure(2))
                .contains("did you mean Topic?");
    }

    private Run run(Object... words) throws IOException {
        return Run.of(Stream.concat(Stream.of(words), Stream.of("--schema", file(SCHEMA), "--type", "Topic"))
                .toArray());
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(temp, "", ".yaml"), text);
    }
}
