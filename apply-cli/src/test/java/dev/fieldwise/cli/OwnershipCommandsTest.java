package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnershipCommandsTest {
    private static final String LIVE = """
            apiVersion: v1
            kind: Secret
            metadata:
              name: login
              namespace: default
              managedFields:
              - {manager: a, operation: Apply, apiVersion: v1, time: "2025-01-01T00:00:00Z", fieldsType: FieldsV1,
                 fieldsV1: {"f:data": {"f:both": {}, "f:one": {}}}}
              - {manager: b, operation: Update, apiVersion: v1, time: "2025-01-02T00:00:00Z", fieldsType: FieldsV1,
                 fieldsV1: {"f:data": {"f:both": {}}}}
            data: {both: b25l, one: dHdv}
            """;

    private static final String POD = """
            apiVersion: v1
            kind: Pod
            metadata:
              name: p
              managedFields:
              - {manager: a, operation: Apply, apiVersion: v1, fieldsType: FieldsV1,
                 fieldsV1: {"f:spec": {"f:containers": {'k:{"name":"app"}': {".": {}, "f:name": {}, "f:args": {}}}}}}
              - {manager: set, operation: Update, apiVersion: v1, fieldsType: FieldsV1,
                 fieldsV1: {"f:spec": {"f:containers": {'k:{"name":"app"}': {"f:image": {}}}}}}
              - {manager: kubelet, operation: Update, apiVersion: v1, subresource: status, fieldsType: FieldsV1,
                 fieldsV1: {"f:status": {"f:phase": {}}}}
            spec: {containers: [{name: other, image: one}, {name: app, image: two, args: [x, "y"]}]}
            status: {phase: Running}
            """;

    @Test
    void blameNamesEveryOwnerAndHidesSecrets() {
        assertThat(Run.withInput(LIVE, "blame", "-")).isEqualTo(new Run(0, """
                apiVersion: v1
                data:
                  both: (hidden)      # a (Apply, 2025-01-01T00:00:00Z), b (Update, 2025-01-02T00:00:00Z)
                  one: (hidden)       # a (Apply, 2025-01-01T00:00:00Z)
                kind: Secret
                metadata:
                  name: login
                  namespace: default
                """, ""));
    }

    @Test
    void blameInJsonHasEachFieldsOwnersAndHidesSecrets() {
        String live = LIVE.replace("{\"f:both\": {}}}", "{\"f:both\": {}}, \"f:stringData\": {\"f:both\": {}}}");
        Run run = Run.withInput(live, "blame", "-", "-o=json");

        assertThat(run.out()).doesNotContain("b25l", "dHdv");
        assertThat(run.object().at("/objects/0/name").asText()).isEqualTo("login");
        JsonNode fields = run.object().at("/objects/0/fields");
        assertThat(fields.findValuesAsText("path")).containsExactly(".data.both", ".data.one", ".stringData.both");
        assertThat(fields.get(0).findValuesAsText("manager")).containsExactly("a", "b");
        assertThat(fields.get(1)).isEqualTo(JsonText.parse("""
                {"path": ".data.one", "pointer": "/data/one", "value": "(hidden)", "owners": [
                 {"manager": "a", "operation": "Apply", "apiVersion": "v1", "subresource": "", "time": "2025-01-01T00:00:00Z"}]}
                """));
        assertThat(fields.get(2).fieldNames()).toIterable().containsExactly("owners", "path");
        assertThat(Run.withInput(live, "blame", "-", "-o=json", "--show-secrets")
                        .out())
                .contains("b25l");
    }

    @Test
    void blameInJsonTakesAnAtomicValueAsOneField() {
        JsonNode fields = Run.withInput(POD, "blame", "-", "-o=json", "--field-manager=a")
                .object()
                .at("/objects/0/fields");

        assertThat(fields.valueStream().map(field -> field.get("pointer").asText() + " " + field.path("value")))
                .containsExactly(
                        "/spec/containers/1 ",
                        "/spec/containers/1/name \"app\"",
                        "/spec/containers/1/args [\"x\",\"y\"]");
    }

    @Test
    void blameOfSomeManagersShowsTheirFieldsAndWhatIdentifiesThem() {
        String out = Run.withInput(LIVE + "---\n" + POD, "blame", "-", "--field-manager=set", "--field-manager=kubelet")
                .out();

        assertThat(out).isEqualTo("""
                apiVersion: v1
                kind: Pod
                metadata:
                  name: p
                spec:
                  containers:
                  - image: two    # set (Update)
                    name: app
                status:
                  phase: Running  # kubelet (Update through status)
                """);
        assertThat(Run.withInput(LIVE, "blame", "-", "--field-manager=b").out())
                .containsPattern("both: .* # a .*, b ")
                .doesNotContain("one:");
    }

    @ParameterizedTest
    @CsvSource({"c, .", "c, .data.both", "c, .data.one", "a, .", "b, .data.both"})
    void aTransferFromSeveralIsOneFromEachInTurn(String to, String path) {
        String first = Run.withInput(LIVE, "transfer", "-", "--from=a", "--to", to, "--path", path)
                .out();

        assertThat(Run.withInput(LIVE, "transfer", "-", "--from=b", "--from=a", "--to", to, "--path", path)
                        .object())
                .isEqualTo(Run.withInput(first, "transfer", "-", "--from=b", "--to", to, "--path", path)
                        .object());
    }

    @Test
    void eachObjectGivesUpTheManagersThatItHas() {
        List<JsonNode> moved = Run.withInput(
                        LIVE + "---\n" + POD,
                        "transfer",
                        "-",
                        "--from=b",
                        "--from=set",
                        "--from=a",
                        "--to=c",
                        "-o=json")
                .objects();

        assertThat(moved)
                .extracting(object -> object.findValuesAsText("manager"))
                .containsExactly(List.of("c"), List.of("c", "kubelet"));
    }

    @Test
    void extractGivesAManagersConfig() {
        JsonNode config =
                Run.withInput(LIVE, "extract", "-", "--field-manager", "b").object();

        assertThat(config.path("data")).hasToString("{\"both\":\"b25l\"}");
        assertThat(config.path("metadata").has("managedFields")).isFalse();
    }

    @Test
    void transferMovesJustTheGivenPaths() {
        String moved = Run.withInput(LIVE, "transfer", "-", "--from", "a", "--to", "c", "--path", ".data.one")
                .out();

        assertThat(Run.withInput(moved, "blame", "-", "--show-secrets").out())
                .containsPattern("one: dHdv +# c \\(Apply\\)\n")
                .containsPattern("both: b25l +# a ");
    }

    @Test
    void aManagerThatOwnsNothingIsAnError() {
        assertThat(Run.withInput(LIVE, "extract", "-", "--field-manager", "x").failure(2))
                .contains("its managers are a, b");
        assertThat(Run.withInput(LIVE, "blame", "-", "--field-manager=a", "--field-manager=x")
                        .failure(2))
                .contains("the manager x owns nothing", "its managers are a, b");
        assertThat(Run.withInput(LIVE, "transfer", "-", "--from", "b", "--from", "x", "--to", "a")
                        .failure(2))
                .contains("its managers are a, b");
    }

    @Test
    void brokenManagedFieldsAreAnErrorWithItsLine() {
        assertThat(Run.withInput(LIVE.replace("\"f:one\"", "one"), "blame", "-").failure(2))
                .containsPattern("<stdin>:\\d+:\\d+: Secret default/login: .metadata.managedFields");
    }
}
