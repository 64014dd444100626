package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.HANDLER;
import static dev.fieldwise.handler.Manifests.apply;
import static dev.fieldwise.handler.Manifests.write;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StringDataTest {
    private final JsonNode last = secret("stringData: {p: one}");
    private final JsonNode live = apply(apply(null, last, "me"), secret("data: {q: dHdv}"), "other");

    @Test
    void repeatingItThreeWayChangesNothing() {
        assertThat(write(live, threeWay(last)).object().path("data")).isEqualTo(live.path("data"));
        assertThat(HANDLER.preview(write(live, threeWay(last)).object(), last, "me")
                        .changesOwnership())
                .isFalse();
    }

    @Test
    void threeWayConflictsWithTheOwnerOfTheData() {
        WriteResult result = HANDLER.write(live, threeWay(secret("stringData: {p: one, q: mine}")));
        assertThat(((WriteResult.Conflicted) result).conflicts())
                .map(Conflict::toString)
                .containsExactly(".data.q is owned by \"other\"");
    }

    @Test
    void threeWayPrunesAKeyThatAClientSideApplyMade() {
        JsonNode kept = write(
                        null,
                        WriteRequest.of(
                                Verb.CLIENT_APPLY, secret("stringData: {p: one, q: two}"), "kubectl-client-side-apply"))
                .object();
        assertThat(write(kept, WriteRequest.of(Verb.THREE_WAY, last, "me"))
                        .object()
                        .path("data"))
                .isEqualTo(yaml("p: b25l"));
    }

    @Test
    void twoWayTakesOverTheData() {
        JsonNode result = write(live, WriteRequest.of(Verb.TWO_WAY, secret("stringData: {q: mine}"), "controller"))
                .object();
        assertThat(HANDLER.write(result, WriteRequest.apply(secret("data: {q: dHdv}"), "other")))
                .isInstanceOf(WriteResult.Conflicted.class);
        assertThatThrownBy(() -> write(
                        live,
                        WriteRequest.of(Verb.TWO_WAY, last, "controller").remove(List.of(FieldPath.of("data", "p")))))
                .hasMessageContaining("the config sets it too");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stringData: 'q=x'", "stringData: {q: 1234}", "data: x, stringData: {q: b}"})
    void whatIsMalformedIsRefused(String fields) {
        for (WriteRequest request : List.of(
                threeWay(secret(fields)).force(true),
                threeWay(last).lastApplied(secret(fields)),
                WriteRequest.of(Verb.TWO_WAY, secret(fields), "me"))) {
            assertThat(catchThrowableOfType(RefusedException.class, () -> HANDLER.write(live, request))
                            .code())
                    .isEqualTo(400);
        }
    }

    private WriteRequest threeWay(JsonNode config) {
        return WriteRequest.of(Verb.THREE_WAY, config, "me").lastApplied(last);
    }

    private static JsonNode secret(String fields) {
        return yaml("{apiVersion: v1, kind: Secret, metadata: {name: s}, " + fields + "}");
    }
}
