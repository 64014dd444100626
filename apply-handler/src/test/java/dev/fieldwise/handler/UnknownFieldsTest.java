package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.HANDLER;
import static dev.fieldwise.handler.Manifests.web;
import static dev.fieldwise.handler.Manifests.write;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnknownFieldsTest {
    private final WriteRequest creation = WriteRequest.of(Verb.CREATE, web("", "future: 1"), "me");

    @Test
    void anUpdateWarnsIgnoresOrRefuses() {
        assertThat(write(null, creation).warnings())
                .singleElement()
                .asString()
                .startsWith(".spec.future: field not declared");
        WriteResult.Written ignored = write(null, creation.fieldValidation(FieldValidation.IGNORE));
        assertThat(ignored.warnings()).isEmpty();
        assertThat(ignored.object().path("spec").has("future")).isFalse();
        assertThat(catchThrowableOfType(
                                RefusedException.class,
                                () -> write(null, creation.fieldValidation(FieldValidation.STRICT)))
                        .code())
                .isEqualTo(400);
    }

    @Test
    void anApplyNamesTheRelease() {
        assertThatThrownBy(() -> HANDLER.write(null, WriteRequest.apply(web("", "future: 1"), "me")))
                .hasMessageContainingAll(".spec.future", "Kubernetes 1.34");
    }

    @Test
    void aNewerSchemaBringsItsFieldsAndKeepsTheDefaults() {
        ApplyHandler newer = ApplyHandler.of(Schemas.kubernetes().with(yaml("""
                swagger: "2.0"
                definitions:
                  Renamed:
                    type: object
                    x-kubernetes-group-version-kind: [{group: "", version: v1, kind: Secret}]
                    properties:
                      apiVersion: {type: string}
                      kind: {type: string}
                      metadata: {type: object}
                      type: {type: string}
                      future: {type: array, items: {type: string}, x-kubernetes-list-type: set}
                """)));
        WriteRequest request =
                WriteRequest.apply(yaml("{apiVersion: v1, kind: Secret, metadata: {name: s}, future: [a]}"), "me");
        JsonNode secret = ((WriteResult.Written) newer.write(null, request)).object();
        assertThat(secret.path("type").asText()).isEqualTo("Opaque");
        assertThat(ManagedFields.read(secret).get(0).fields()).hasToString("[.future[=\"a\"]]");
    }

    @ParameterizedTest
    @CsvSource({
        "v1, Pod",
        "v1, Service",
        "v1, Namespace",
        "batch/v1, Job",
        "apps/v1, DaemonSet",
        "apiextensions.k8s.io/v1, CustomResourceDefinition"
    })
    void aSchemaMayLackTheFieldsThatRulesAreAbout(String apiVersion, String kind) {
        ApplyHandler reduced =
                ApplyHandler.of(Schemas.kubernetes().with(yaml("""
                swagger: "2.0"
                definitions:
                  Reduced:
                    x-kubernetes-group-version-kind: [{group: "%s", version: v1, kind: %s}]
                    properties: {apiVersion: {type: string}, kind: {type: string}, metadata: {type: object}, note: {type: string}}
                """.formatted(Kind.groupOf(apiVersion), kind))));
        WriteRequest request = WriteRequest.apply(
                yaml("{apiVersion: %s, kind: %s, metadata: {name: x}, note: a}".formatted(apiVersion, kind)), "me");
        assertThat(((WriteResult.Written) reduced.write(null, request))
                        .object()
                        .path("note")
                        .asText())
                .isEqualTo("a");
    }

    @Test
    void aFieldOfAFeatureThatIsOffIsDroppedWithAWarning() {
        WriteResult.Written written = write(null, WriteRequest.apply(web("lifecycle: {stopSignal: SIGHUP}", ""), "me"));
        assertThat(written.object().findValue("stopSignal")).isNull();
        assertThat(written.warnings()).singleElement().asString().contains("stopSignal", "off in a stock cluster");
    }
}
