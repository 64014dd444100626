package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Puts a canary into each shape that a credential has, and looks for it in every report. */
class CredentialsTest {
    private static final String CRD = """
            {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: logins.example.com},
             spec: {group: example.com, scope: Namespaced, names: {kind: Login, plural: logins}, versions: [
              {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {
                type: object,
                x-kubernetes-validations: [{rule: '!has(self.weak)', messageExpression: '"weak: " + self.weak'}],
                properties: {
                  pin: {type: string, format: password},
                  weak: {type: string, format: password},
                  secret: {type: string},
                  pins: {type: array, x-kubernetes-list-type: set, items: {type: string, format: password}},
                  doors: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [code], items: {
                    type: object, required: [code], properties: {code: {type: string, format: password}, note: {type: string}}}},
                  values: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}}]}}
            """;

    private static final String NAMED = "metadata: {name: a, namespace: default}";
    private static final String SECRET = "apiVersion: v1, kind: Secret, " + NAMED;
    private static final String LOGIN = "apiVersion: example.com/v1, kind: Login, " + NAMED;
    private static final String RELEASE = "apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, " + NAMED;
    private static final String FLUX = "apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, " + NAMED;
    private static final String POD =
            "apiVersion: v1, kind: Pod, " + NAMED + ", spec: {containers: [{name: c, image: i, ";

    private static final List<String> OBJECTS = List.of(
            "apiVersion: v1, kind: Secrets, " + NAMED + ", stringData: {a: CANARY}",
            "apiVersion: v1, kind: Sercet, " + NAMED + ", data: {a: CANARY}",
            "apiVersion: v1, kind: Opaque, " + NAMED + ", data: {a: CANARY}",
            "apiVersion: v1, kind: Secret, metadata: {name: a, namespace: default, annotations: {a: CANARY}}",
            "apiVersion: external-secrets.io/v1, kind: ExternalSecret, " + NAMED
                    + ", spec: {target: {template: {data: {a: CANARY}}}}",
            "apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, " + NAMED
                    + ", spec: {template: {metadata: {annotations: {a: CANARY}}}}",
            LOGIN + ", spec: {pin: CANARY}",
            LOGIN + ", spec: {pins: [CANARY]}",
            LOGIN + ", spec: {doors: [{code: CANARY, note: front}]}",
            LOGIN + ", spec: {values: {db: {adminPassword: CANARY}}}",
            RELEASE + ", spec: {values: {secrets: {db: CANARY}}}",
            RELEASE + ", spec: {values: {env: [{name: API_TOKEN, value: CANARY}]}}",
            RELEASE + ", spec: {values: \"auth:\\n  password: CANARY\\n\"}",
            FLUX
                    + ", spec: {patches: [{target: {kind: Secret}, patch: \"- {op: add, path: /data/a, value: CANARY}\"}]}",
            POD + "env: [{name: DB_PASSWORD, value: CANARY}]}]}");

    private static final List<String> FILES = List.of(
            "apiVersion: v1, kind: secret, data: {a: CANARY}",
            NAMED + ", data: {a: CANARY}",
            "stringData: {a: CANARY}, replicas: 1",
            "extra: {type: Opaque, data: {a: CANARY}}",
            "secretGenerator: [{name: a, literals: [a=CANARY]}]",
            "secretGenerator: [{name: a, literal: [CANARY==]}]",
            "kind: SecretGenerator, literals: [a=CANARY]",
            "patches: [{patch: \"- op: add\\n  path: /data/a\\n  value: CANARY\\n\"}]",
            "patches: [{patch: \"- op: add\\n  path: /data/a\\n  value: CANARY {{ .x }}\\n{{ end }}\"}]",
            "patches: [{target: {kind: Secret}, patch: \"metadata: {annotations: {a: CANARY}}\"}]",
            "patches: [{target: {kind: Login}, patch: '[{op: add, path: /spec/pin, value: CANARY}]'}]",
            "patches: [{patch: '[{op: add, path: /spec/values/db/password, value: CANARY}]'}]",
            "patchesStrategicMerge: [\"kind: Secrt\\nmetadata: {name: a}\\ndata: {a: CANARY}\"]",
            "a: {secretTemplate: {annotations: {a: CANARY}}}",
            "auth: {password: {value: CANARY}}",
            "apiKeys: [CANARY]",
            "passwordProd: CANARY",
            "tls: {key: CANARY}",
            "Kind: Secret, Data: {a: CANARY}",
            "type: Opaque, metadata: {annotations: {a: CANARY}}",
            "parameters: [{name: auth.rootPassword, value: CANARY}]",
            "values: \"env:\\n- name: TOKEN\\n  value: CANARY\\n\"",
            "values: \"{{ if .a }}\\nprivateKey: |\\n  CANARY\\n{{ end }}\\n\"",
            "values: \"# password: CANARY\\nreplicas: 1\\n\"",
            "config: '{\"db\":{\"password\":\"CANARY\"}}'",
            "config: \"user = a\\ndb.password = CANARY\\n\"",
            "args: [--password=CANARY]",
            "args: [--password, CANARY]",
            "url: 'postgres://a:CANARY@db/a'",
            "url: 'postgres://a:CANARY/b#c@db/a'",
            "secrets: {DB_URL: CANARY}",
            "basicAuth: 'a:CANARY', erlangCookie: CANARY, githubPAT: CANARY, storepass: CANARY",
            "settings: '<server><password>CANARY</password></server>'",
            "probe: 'curl -s -u admin:CANARY localhost'",
            "auth: {password:CANARY}",
            "auth: 'password:CANARY'");

    /** Each is refused, by a message whose path or words would hold the value. */
    private static final List<String> FAULTS = List.of(
            SECRET + ", stringData: {password:CANARY}",
            SECRET + ", stringData: {password=CANARY}",
            SECRET + ", stringData: {password CANARY}",
            SECRET + ", stringData: {CANARY!}",
            SECRET + ", stringData: {password: a,CANARY b}",
            SECRET + ", stringData: {password: a,CANARY:b}",
            SECRET + ", password:CANARY",
            LOGIN + ", spec: {weak: CANARY}",
            LOGIN + ", spec: {pin: a,CANARY}",
            LOGIN + ", spec: {pins: [CANARY, CANARY]}",
            LOGIN + ", spec: {doors: [{code: CANARY, note: 1}]}",
            POD + "env: [{name: A, value:CANARY}]}]}");

    @TempDir
    Path temp;

    @Test
    void aDiffHidesThemAndShowsThatEachChanged() {
        List<String> shapes = Stream.concat(OBJECTS.stream(), FILES.stream()).toList();
        Path before = folder(shapes, "old");
        Path after = folder(shapes, "new");

        for (String format : List.of("text", "json", "markdown")) {
            hidden("diff", new Folder(temp).file("empty.yaml", ""), after, "-o", format);
            assertThat(hidden("diff", before, after, "-o", format).out().split("\\(modified\\)|status\": \"modified\""))
                    .hasSize(shapes.size() + 1);
        }
        assertThat(hidden("diff", before, after, "-o=json-patch").failure(2).lines())
                .filteredOn(line -> line.contains("--show-secrets"))
                .hasSameSizeAs(shapes);
        assertShowsAll(run("diff", before, after, "--show-secrets"), shapes, "new");
    }

    @Test
    void previewsConflictsAndBlameHideThem() {
        // The first three have misspelt kinds, which an apply refuses.
        List<String> served = OBJECTS.subList(3, OBJECTS.size());
        Path same = folder(served, "old");
        Path changed = folder(served, "new");
        Run applied = run("apply", "--mode=client-side", "-f", same);
        assertShowsAll(applied, served, "old");
        Path live = new Folder(temp).file("live.yaml", applied.out());

        for (String format : List.of("text", "json", "markdown")) {
            assertThat(hidden("diff", "-f", changed, "--live", live, "-o", format)
                            .exitCode())
                    .isEqualTo(3);
        }
        hidden("diff", "-f", changed, "--live", live, "-o=json-patch");
        assertShowsAll(run("diff", "-f", changed, "--live", live, "--show-secrets"), served, "new");
        assertThat(hidden("apply", "-f", changed, "--live", live).exitCode()).isEqualTo(3);
        assertThat(hidden("diff", "-f", same, "--live", live, "--field-manager=other", "-o=json")
                        .out())
                .contains("gained by");
        assertThat(hidden("diff", live, new Folder(temp).file("empty.yaml", ""), "-o=json")
                        .out())
                .contains("fieldsV1");
        for (String format : List.of("text", "json")) {
            assertThat(hidden("blame", live, "-o", format).out()).contains("(hidden");
        }
    }

    @Test
    void errorsHideThem() {
        Path configs = folder(FAULTS, "new");
        String[] files = IntStream.range(0, FAULTS.size())
                .mapToObj(index -> "shape" + index + ".yaml")
                .toArray(String[]::new);

        for (String format : List.of("text", "json", "sarif", "github")) {
            assertThat(hidden("validate", configs, "-o", format).out()).contains(files);
        }
        assertThat(hidden("apply", "-f", configs).failure(2)).contains(files);
        hidden("apply", "-f", configs, "--mode=client-side");
        assertThat(hidden("diff", "-f", configs, "--live", file(LOGIN, "other"), "-o=json")
                        .out())
                .contains(files);
    }

    @Test
    void theMessagesOfAMergeHideIt() {
        String door = LOGIN + ", spec: {doors: [{code: hunter1, note: CANARY}]}";
        Run run = run("merge", file(door, "base"), file(door, "ours"), file(door, "theirs"));

        assertThat(run.err()).contains(".spec.doors[code=\"(hidden)\"].note").doesNotContain("hunter");
        assertThat(run.out()).contains("hunter1");
    }

    @Test
    void aMergeDoesNotQuoteTheValueOfAFlag() {
        Folder folder = new Folder(temp);
        String args = "args:\n- --a\n- %s\n- %s\n- --z\n";
        Run run = run(
                "merge",
                folder.file("base.yaml", args.formatted("--token", "hunter1")),
                folder.file("ours.yaml", args.formatted("--password", "hunter1")),
                folder.file("theirs.yaml", args.formatted("--token", "hunter2")));

        assertThat(run.err()).contains("--password followed by (hidden)").doesNotContain("hunter");
    }

    @Test
    void aNewOrderOfHiddenItemsHidesThem() {
        String pins = LOGIN + ", spec: {pins: [CANARY]}";

        assertThat(hidden("diff", file(pins, "hunter1, hunter2"), file(pins, "hunter2, hunter1"))
                        .out())
                .contains(".spec.pins: reordered");
    }

    @Test
    void blameNamesTheOwnerOfEachHiddenItem() {
        String pins = LOGIN + ", spec: {pins: [CANARY]}";
        Folder folder = new Folder(temp);
        Path first = folder.file(
                "first.yaml",
                run("apply", "--field-manager=ann", "-f", file(pins, "hunter1")).out());
        Path both = folder.file(
                "both.yaml",
                run("apply", "--field-manager=bob", "-f", file(pins, "hunter2"), "--live", first)
                        .out());

        assertThat(hidden("blame", both).out()).containsPattern("\\(hidden 1\\) +# ann [^#]*\\(hidden 2\\) +# bob ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "users: [{name: ann, password: hunter0}, {name: bob, password: CANARY, role: ROLE}]",
                "values: \"# kept\\nrole: ROLE\\npassword: CANARY\\n\"",
                "secretGenerator: [{name: ROLE, literals: [a=hunter0, b=CANARY]}]"
            })
    void aHiddenChangeShowsBesideAVisibleOne(String shape) {
        Run run = hidden(
                "diff",
                file(shape.replace("ROLE", "reader"), "hunter1"),
                file(shape.replace("ROLE", "writer"), "hunter2"));

        assertThat(run.out()).contains("reader", "writer").containsOnlyOnce("(hidden new value)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "secretName: CANARY, existingSecret: CANARY, passwordFile: CANARY, existingSecretPasswordKey: CANARY",
                "password: {secretKeyRef: {name: CANARY, key: CANARY}}, secret: {name: CANARY, key: CANARY}",
                "imagePullSecrets: [CANARY], tlsSecret: CANARY, nginx.ingress.kubernetes.io/auth-secret: CANARY",
                "image: 'ghcr.io/a/external-secrets:CANARY', token: '${CANARY}', args: ['--password=$(CANARY)']",
                "copy: '{\"token\":false,\"secret\":{\"name\":\"a\"},\"b\":\"CANARY\"}', passwordEncoder: CANARY",
                "data: [{secretKey: CANARY, remoteRef: {key: CANARY}}]",
                "secretGenerator: [{name: CANARY, files: [CANARY]}]",
                "sealed-secrets: {logLevel: CANARY}, onepassword: {replicas: CANARY}, privateKey: {algorithm: CANARY}",
                "credentials: {region: CANARY, source: CANARY}, url: 'https://registry:4873/CANARY/@scope'",
                "patches: [{target: {kind: ConfigMap}, patch: '[{op: add, path: /data/a, value: CANARY}]'}]",
                "apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: CANARY}",
                LOGIN + ", spec: {secret: CANARY}",
                POD + "env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: CANARY, key: a}}}]}]}"
            })
    void referencesAndOrdinaryValuesAreShown(String shape) {
        assertThat(run("diff", file(shape, "one"), file(shape, "other")).out())
                .contains("other")
                .doesNotContain("hidden");
    }

    private Path file(String shape, String value) {
        return new Folder(temp)
                .file(value.replace("hunter", "state") + ".yaml", "---\n{" + shape.replace("CANARY", value) + "}\n");
    }

    /** A file for each shape, whose canary tells which it is. */
    private Path folder(List<String> shapes, String state) {
        for (int index = 0; index < shapes.size(); index++) {
            String shape = shapes.get(index).replace("name: a, namespace", "name: a" + index + ", namespace");
            new Folder(temp)
                    .file(
                            state + "/shape" + index + ".yaml",
                            "---\n{" + shape.replace("CANARY", canary(index, state)) + "}\n");
        }
        return temp.resolve(state);
    }

    /** It is valid base64. */
    private static String canary(int index, String state) {
        return "hunter%03d%s".formatted(index, state);
    }

    private static void assertShowsAll(Run run, List<String> shapes, String state) {
        IntStream.range(0, shapes.size())
                .forEach(index -> assertThat(run.out()).as(run.err()).contains(canary(index, state)));
    }

    private Run hidden(Object... args) {
        Run run = run(args);
        assertThat(run.out() + run.err()).as("%s", List.of(args)).doesNotContain("hunter", "Exception");
        return run;
    }

    private Run run(Object... args) {
        Path crd = new Folder(temp).file("crd.yaml", "---\n" + CRD);
        return Run.of(Stream.concat(Stream.of(args), Stream.of("--schema", crd)).toArray());
    }
}
