package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What counts as stored alike is what kube-apiserver answered to a creation of each side. */
class DiffNoiseTest {
    private static final String POD =
            "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, %s}]}}";
    private static final String JOB = """
            ---
            apiVersion: batch/v1
            kind: Job
            metadata: {generateName: %s}
            spec: {template: {spec: {containers: [{name: %s, image: %s}]}}}
            """;
    private static final String DEPLOYMENT = """
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: web, labels: {helm.sh/chart: web-1}}
            spec:
              replicas: 1
              template: {metadata: {annotations: {checksum/config: a1, example.com/checksum: a1}}}
            """;

    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v1 | ConfigMap | metadata: {name: a, labels: , annotations: {}, finalizers: []} | metadata: {name: a}
            v1 | ConfigMap | metadata: {name: a, namespace: default}, data: {k: } | metadata: {name: a}, data: {k: ""}
            v1 | ConfigMap | binaryData: {k: "aGVs\\nbG8=\\n"} | binaryData: {k: aGVsbG8=}, immutable: null
            v1 | Secret    | data: {a: YQ==, b: Yg==} | stringData: {a: a}, data: {b: Yg==}, type: Opaque
            v1 | Secret    | data: {a: YQ==} | data: {a: Yg==}, stringData: {a: a}
            v1 | Service   | spec: {ports: [{port: 80}]} | spec: {ports: [{port: 80, protocol: TCP, targetPort: 80}]}, status: {}
            v1 | Pod       | spec: {containers: [{name: c}]} | spec: {hostPID: false, containers: [{name: c, env: [], resources: {}}]}
            example.com/v1 | Unknown | metadata: {name: a, labels: {}} | metadata: {name: a}
            """)
    void whatIsStoredAlikeIsNoDifference(String version, String kind, String one, String other) {
        assertThat(diff(object(version, kind, one), object(version, kind, other))
                        .out())
                .isEmpty();
        assertThat(diff(object(version, kind, other), object(version, kind, one))
                        .exitCode())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v1 | ConfigMap | data: {} | data: {k: }
            v1 | ConfigMap | data: {} | immutable: false
            v1 | ConfigMap | data: {k: "aGVs\\nbG8="} | data: {k: aGVsbG8=}
            v1 | ConfigMap | data: {} | dta: {}
            v1 | Secret    | data: {a: YQ==} | stringData: {a: YQ==}
            v1 | Secret    | data: {a: "*** (before)"} | data: {a: "*** (after)"}
            v1 | Pod       | spec: {} | spec: {automountServiceAccountToken: false}
            v1 | Pod       | spec: {} | spec: {securityContext: {privileged: false}}
            apps/v1 | Deployment | spec: {} | spec: {replicas: 0}
            networking.k8s.io/v1 | NetworkPolicy | spec: {ingress: [{from: [{podSelector: {}}]}]} | spec: {ingress: [{from: [{podSelector: {}, namespaceSelector: {}}]}]}
            example.com/v1 | Unknown | spec: {} | spec: {selfSigned: {}}
            example.com/v1 | Unknown | spec: {} | spec: {a: null}
            """)
    void whatIsStoredOtherwiseOrRefusedIsADifference(String version, String kind, String one, String other) {
        assertThat(diff(object(version, kind, one), object(version, kind, other))
                        .exitCode())
                .isOne();
        assertThat(diff(object(version, kind, other), object(version, kind, one))
                        .exitCode())
                .isOne();
    }

    @Test
    void aRealChangeStandsAloneAmongRespellings() {
        assertThat(diff(
                                POD.formatted("image: a:1"),
                                POD.formatted("image: a:2, args: [], imagePullPolicy: IfNotPresent"))
                        .out())
                .isEqualTo("Pod default/p (modified)\n  ~ .spec.containers[name=\"c\"].image: a:1 → a:2\n");
        assertThat(diff(
                                object("v1", "Secret", "data: {kept: YQ==, edited: YQ==}"),
                                object("v1", "Secret", "stringData: {kept: a, edited: b}"))
                        .out())
                .contains("edited")
                .doesNotContain("kept");
    }

    @Test
    void showsADefaultThatTheNewObjectWouldNoLongerGet() {
        assertThat(diff(
                                POD.formatted("image: a:latest"),
                                POD.formatted("image: a:2, args: [], imagePullPolicy: Always"))
                        .out())
                .contains("imagePullPolicy: Always")
                .doesNotContain("args");
    }

    @Test
    void notesThatTheDefaultOfReplicasIsLeftOut() {
        Run run = diff(DEPLOYMENT, DEPLOYMENT.replace("  replicas: 1\n", ""));

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains(".spec.replicas no longer states its default");
    }

    @Test
    void pairsGeneratedNamesByPrefixAndThenByContent() {
        String before =
                JOB.formatted("a-", "one", "x") + JOB.formatted("a-", "two", "old") + JOB.formatted("b-", "one", "x");
        String after =
                JOB.formatted("b-", "one", "x") + JOB.formatted("a-", "two", "new") + JOB.formatted("a-", "one", "z");

        assertThat(diff(before, after).out())
                .contains("Job default/a-*", "[name=\"two\"].image: old → new", "[name=\"one\"].image: x → z")
                .doesNotContain("b-", "added", "removed");
        assertThat(diff(JOB.formatted("a-", "one", "x"), JOB.formatted("b-", "one", "x"))
                        .out())
                .contains("Job default/b-* (added)", "Job default/a-* (removed)");
    }

    @ParameterizedTest
    @CsvSource({"ConfigMap, 5f8g7h6k9m, t2bd4c87hg", "Secret, 0a1b2c3d, 9e8f7a6b"})
    void aNewHashIsARenameExceptInAPatch(String kind, String oldHash, String newHash) {
        String before = object("v1", kind, "metadata: {name: env-" + oldHash + "}, data: {a: YQ==, kept: YQ==}");
        String after = object("v1", kind, "metadata: {name: env-" + newHash + "}, data: {a: Yg==, kept: YQ==}");

        assertThat(diff(before, after).out())
                .contains(".data.a", "renamed from env-" + oldHash)
                .doesNotContain("kept");
        assertThat(diff(before, before + after).out()).contains("(added)").doesNotContain("renamed");
        assertThat(diff(before.replace(oldHash, "production"), after).out()).contains("(added)", "(removed)");
        assertThat(diff(before, after, "-o", "json-patch", "--show-secrets").out())
                .contains("\"add\"", "\"remove\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            checksum/*                                            | checksum/config
            helm.sh/chart                                         | helm.sh/chart
            *.com/*sum                                            | example.com/checksum
            .spec.template.metadata.annotations.checksum/*        | checksum/config
            .spec.template.metadata.annotations[example.com/*]    | example.com/checksum
            .spec.template.metadata.annotations["checksum/*"]     |
            .*.replicas                                           | replicas
            Deployment:.spec.replicas                             | replicas
            deployment.apps:checksum/*                            | checksum/config
            Deployment.example.com:.spec.replicas                 |
            StatefulSet:.spec.replicas                            |
            """)
    void ignoresByKindAndGlob(String rule, @Nullable String hidden) {
        Run run = diff(DEPLOYMENT, DEPLOYMENT.replaceAll("(?<!v)1", "2"), "--ignore", rule);

        assertThat(Stream.of("checksum/config", "example.com/checksum", "helm.sh/chart", "replicas")
                        .filter(name -> !run.out().contains(name)))
                .containsExactlyElementsOf(Stream.ofNullable(hidden).toList());
        assertThat(run.err().contains("names nothing")).isEqualTo(hidden == null);
    }

    @Test
    void readsRulesFromAFile() {
        Folder files = new Folder(temp);
        String rules = files.file(
                        "rules",
                        "\uFEFF# Helm\r\n*checksum*  # both\r\n\r\n helm.sh/chart\r\nDeployment: .spec.replicas")
                .toString();

        assertThat(diff(DEPLOYMENT, DEPLOYMENT.replaceAll("(?<!v)1", "2"), "--ignore-file", rules))
                .isEqualTo(new Run(0, "", ""));
        assertThat(diff(
                                "",
                                "",
                                "--ignore-file",
                                files.file("bad", "# a\n\n- .spec\n").toString())
                        .failure(2))
                .contains("bad:3: bad path");
    }

    private static String object(String apiVersion, String kind, String members) {
        return "---\n{apiVersion: %s, kind: %s, %s%s}\n"
                .formatted(apiVersion, kind, members.contains("metadata") ? "" : "metadata: {name: a}, ", members);
    }

    private Run diff(String before, String after, String... flags) {
        Folder files = new Folder(temp);
        return Run.of(Stream.concat(
                        Stream.of("diff", files.file("old.yaml", before), files.file("new.yaml", after)),
                        Stream.of(flags))
                .toArray());
    }
}
