package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No report shows a Secret that lies inside another object. */
class InnerSecretsTest {
    private static final String SECRET = "{apiVersion: v1, kind: Secret, stringData: {p: VALUE}}";

    @TempDir
    Path temp;

    static List<String> secrets() {
        return List.of(
                SECRET,
                "{kind: Secret, metadata: {name: s}, data: {p: VALUE}}",
                "{kind: Secret, stringDta: {p: VALUE}}",
                "{kind: Secret, name: s, data: VALUE}",
                "{a: [{b: {kind: List, items: [" + SECRET + "]}}]}",
                "{kind: SecretList, items: [{data: {p: VALUE}}]}",
                "'{\"kind\":\"Secret\",\"data\":{\"p\":\"VALUE\"}}'",
                "'{\"kind\":\"Secret\",\"stringDta\":{\"p\":\"VALUE\"}}'",
                "'{\"copy\":\"kind: \\\"Secret\\\"\\nstringData:\\n  p: VALUE\"}'",
                "\"kind: ConfigMap\\n---\\nkind: Secret\\nstringData:\\n  p: VALUE\\n\"",
                "\"{{ if .on }}\\nkind: Secret\\ndata:\\n  p: VALUE\\n{{ end }}\\n\"");
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void aDiffHidesIt(String secret) {
        Path before = wrapper(secret, "hunter1");
        Path after = wrapper(secret, "hunter2");
        Path nothing = new Folder(temp).file("nothing.yaml", "");

        for (String format : List.of("text", "json", "markdown")) {
            assertHidden(1, "diff", before, after, "-o", format);
            assertHidden(1, "diff", nothing, after, "-o", format);
        }
        assertHidden(2, "diff", before, after, "-o", "json-patch");
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void blameAndConflictsHideItAndItsLastAppliedCopy(String secret) {
        Path live = applied(wrapper(secret, "hunter1"));
        Path config = wrapper(secret, "hunter2");

        assertHidden(0, "blame", live);
        assertHidden(1, "diff", live, config);
        assertHidden(3, "apply", "-f", config, "--live", live);
        for (String format : List.of("text", "json", "markdown")) {
            assertHidden(3, "diff", "-f", config, "--live", live, "-o", format);
        }
    }

    @Test
    void aSideThatLacksTheKindIsHiddenToo() {
        Path whole = wrapper(SECRET, "hunter1");
        Path part = wrapper("{stringData: {p: VALUE}}", "hunter2");

        assertHidden(1, "diff", whole, part);
        assertHidden(1, "diff", part, whole);
        assertHidden(3, "apply", "-f", part, "--live", applied(whole));
    }

    @Test
    void aConflictInAnItemOfAKeyedListIsHidden() {
        Path crd = new Folder(temp).file("crd.yaml", """
                apiVersion: apiextensions.k8s.io/v1
                kind: CustomResourceDefinition
                metadata: {name: wrappers.example.com}
                spec:
                  group: example.com
                  scope: Namespaced
                  names: {kind: Wrapper, plural: wrappers}
                  versions:
                  - name: v1
                    served: true
                    storage: true
                    schema:
                      openAPIV3Schema:
                        type: object
                        properties:
                          held:
                            type: array
                            x-kubernetes-list-type: map
                            x-kubernetes-list-map-keys: [id]
                            items:
                              type: object
                              required: [id]
                              properties:
                                id: {type: string}
                                manifest: {type: object, x-kubernetes-preserve-unknown-fields: true}
                """);
        String list = "[{id: a, manifest: " + SECRET + "}]";
        Path live = applied(wrapper(list, "hunter1"), "--schema=" + crd);

        assertHidden(3, "apply", "-f", wrapper(list, "hunter2"), "--live", live, "--schema", crd);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{apiVersion: v1, kind: Secret, name: VALUE}",
                "{kind: Secret, name: VALUE, selector: {app: web}}",
                "'{\"metadata\":{},\"ref\":{\"kind\":\"Secret\",\"name\":\"VALUE\"}}'",
                "{kind: SecretStore, metadata: {}, data: {p: VALUE}}"
            })
    void whatOnlyNamesASecretIsShown(String reference) {
        assertThat(Run.of("diff", wrapper(reference, "one"), wrapper(reference, "other"))
                        .out())
                .contains("other")
                .doesNotContain("hidden");
    }

    private Path wrapper(String held, String value) {
        return new Folder(temp)
                .file(
                        value.replace("hunter", "version") + ".yaml",
                        "apiVersion: example.com/v1\nkind: Wrapper\nmetadata: {name: w, namespace: default}\nheld: "
                                + held.replace("VALUE", value));
    }

    /** The live object after a plain {@code kubectl apply}, with its last-applied annotation. */
    private Path applied(Path config, String... flags) {
        Run run = Run.of(Stream.concat(Stream.of("apply", "--mode=client-side", "-f", config), Stream.of(flags))
                .toArray());
        assertThat(run.out()).as(run.err()).contains("last-applied-configuration");
        return new Folder(temp).file("live.yaml", run.out());
    }

    /** The command would show a value, and does so only when asked. */
    private static void assertHidden(int exitCode, Object... args) {
        Run run = Run.of(args);
        Run asked = Run.of(
                Stream.concat(Stream.of(args), Stream.of("--show-secrets")).toArray());

        assertThat(run.exitCode()).as(run.err()).isEqualTo(exitCode);
        assertThat(run.out() + run.err()).doesNotContain("hunter");
        assertThat(asked.out() + asked.err()).contains("hunter");
    }
}
