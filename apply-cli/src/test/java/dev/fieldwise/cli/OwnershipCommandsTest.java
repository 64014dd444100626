package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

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
        assertThat(Run.withInput(LIVE, "transfer", "-", "--from", "x", "--to", "a")
                        .failure(2))
                .contains("its managers are a, b");
    }

    @Test
    void brokenManagedFieldsAreAnErrorWithItsLine() {
        assertThat(Run.withInput(LIVE.replace("\"f:one\"", "one"), "blame", "-").failure(2))
                .containsPattern("<stdin>:\\d+:\\d+: Secret default/login: .metadata.managedFields");
    }
}
