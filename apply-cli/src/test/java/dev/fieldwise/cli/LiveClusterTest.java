package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.fieldwise.merge.internal.JsonText;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --cluster} against kube-apiserver, as a guest who may read only Deployments, ConfigMaps and Widgets in one namespace. */
@NeedsTools
class LiveClusterTest {
    private static final Path APISERVER = Path.of("../tools/apiserver").toAbsolutePath();
    private static final String SECRET =
            "{apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {key: hunter2}}";

    @TempDir
    static Path folder;

    @BeforeAll
    static void startCluster() throws Exception {
        Run started = new Shell(folder).run("""
                set -e; export REFERENCE_TOOLS=$(dirname "$%s") HOME=$PWD
                RBAC=1 '%s' start cluster %d; export KUBECONFIG=$PWD/cluster/kubeconfig
                mkdir manifests; cp '%4$s/web.yaml' manifests/
                echo '{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {tags: [a]}}' > manifests/widget.yml
                echo '%5$s' > secret.yaml
                kubectl create namespace shop
                kubectl create -f '%4$s/widget-crd.yaml'
                kubectl -n shop create role reader --verb get,list --resource deployments,configmaps
                kubectl wait --for condition=established crd/widgets.example.com
                kubectl -n shop patch role reader --type json \\
                  -p '[{"op": "add", "path": "/rules/-", "value": {"apiGroups": ["example.com"], "resources": ["widgets"], "verbs": ["get"]}}]'
                kubectl -n shop create rolebinding reader --role reader --user guest
                sed -i '1i ---' secret.yaml manifests/widget.yml # or kubectl takes them for JSON
                kubectl -n shop apply --server-side --field-manager helm -f manifests -f secret.yaml
                kubectl -n shop create configmap old
                kubectl -n shop label configmap/old deployment/web team=shop
                sed -i 's/image: .*/image: web:next/; s/tags: .a./tags: [b]/' manifests/*
                cat > kuberc <<END
                apiVersion: kubectl.config.k8s.io/v1beta1
                kind: Preference
                defaults: [{command: get, options: [{name: output, default: wide}, {name: selector, default: a=b}]}]
                END
                """.formatted(
                        NeedsTools.FOLDER,
                        APISERVER,
                        Daemon.freeUrl().getPort(),
                        Path.of("../examples").toAbsolutePath(),
                        SECRET));

        assertThat(started.exitCode()).as(started.err()).isZero();
    }

    @AfterAll
    static void onlyReadsWereSent() throws Exception {
        new Shell(folder).run("'" + APISERVER + "' stop cluster");

        assertThat(Files.readAllLines(folder.resolve("cluster/audit.log")))
                .extracting(event -> JsonText.parse(event).path("verb").asText())
                .contains("get")
                .isSubsetOf("get", "list");
    }

    @Test
    void previewsBlamesAndRepairs() throws Exception {
        String recipe = Files.readString(Path.of("../docs/guides/pull-request-check.md"))
                .replaceFirst("(?s).*```sh\n(.*?)```.*", "$1");

        Run check = run(recipe.replace("--cluster", "--cluster --context guest"));
        assertThat(check.exitCode()).as(check.err()).isEqualTo(1);
        assertThat(folder.resolve("comment.md"))
                .content()
                .contains("Deployment shop/web", "conflict", "\"helm\"", "ConfigMap shop/old", "+ .spec.tags[=\"b\"]")
                .containsPattern("were not listed.*secrets")
                .containsPattern("only these namespaces were searched.*: shop");
        assertThat(run("fieldwise blame deploy -l team=shop --cluster --context guest")
                        .out())
                .containsPattern("image: .*# helm ");

        Run repaired = run("""
                fieldwise transfer deploy/web --cluster --context guest --from helm --to ci -o json-patch > move.json
                kubectl -n shop patch deploy/web --type json --patch-file move.json >&2
                fieldwise diff -f manifests --cluster --context guest --field-manager ci
                """);
        assertThat(repaired.exitCode()).as(repaired.err()).isEqualTo(1);
        assertThat(repaired.out()).contains("web:next").doesNotContain("conflict");
    }

    @Test
    void saysWhatItMayNotReadAndWhatIsNotInstalled() throws Exception {
        Run run = run("""
                echo '{apiVersion: example.com/v1, kind: Gadget, metadata: {name: g}}' |
                  fieldwise diff -f - -f secret.yaml --cluster --context guest
                """);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out())
                .contains("Secret shop/token (not previewed)", "forbidden to read secrets in shop")
                .contains("Gadget shop/g (refused)", "does not serve Gadget in example.com/v1");
    }

    @Test
    void prunesInEveryNamespaceAndNamesWhatIsDown() throws Exception {
        Run run = run("""
                set -e
                kubectl create -f - >&2 <<END
                ---
                {apiVersion: v1, kind: ConfigMap, metadata: {name: last, namespace: kube-public, labels: {set: a}}}
                ---
                {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.down.example.com},
                 spec: {group: down.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 100,
                        insecureSkipTLSVerify: true, service: {name: missing, namespace: default}}}
                ---
                {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: brokens.example.org},
                 spec: {group: example.org, scope: Namespaced, names: {kind: Broken, plural: brokens},
                        conversion: {strategy: Webhook,
                                     webhook: {conversionReviewVersions: [v1], clientConfig: {url: 'https://127.0.0.1:%d'}}},
                        versions: [{name: v1, served: true, storage: true, schema: &any {openAPIV3Schema: {type: object}}},
                                   {name: v2, served: true, storage: false, schema: *any},
                                   {name: v3, served: false, storage: false, schema: *any}]}}
                END
                trap 'kubectl delete --wait=false apiservice/v1.down.example.com crd/brokens.example.org >&2' EXIT
                kubectl wait --for condition=established crd/brokens.example.org >&2
                printf -- '---\\n{apiVersion: example.org/v1, kind: Broken, metadata: {name: b}}' | kubectl create -f - >&2
                for kind in 'down.example.com/v1, kind: Thing' 'example.org/v3, kind: Broken'; do
                  echo "{apiVersion: $kind, metadata: {name: t}}"; echo ---
                done > odd.yaml
                fieldwise snapshot -f odd.yaml --prune -l set=a --include-secrets
                """.formatted(Daemon.freeUrl().getPort()));
        assertThat(run.exitCode()).as(run.err()).isZero();

        Run offline = Run.withInput(
                run.out(), "diff", "-f", folder.resolve("odd.yaml"), "--live=-", "--prune", "-lset=a", "-o=markdown");
        assertThat(offline.out())
                .contains(
                        "ConfigMap kube-public/last",
                        "the API down.example.com/v1 is unavailable",
                        "does not serve Broken in example.org/v3")
                .containsPattern("were not listed.*: brokens.example.org")
                .containsPattern("APIs are unavailable.*: down.example.com/v1")
                .doesNotContain("does not serve Thing");
    }

    @Test
    void theDocumentedRoleIsEnoughForAdmission() throws Exception {
        Files.writeString(
                folder.resolve("role.yaml"),
                Files.readString(Path.of("../docs/admission.md"))
                        .replaceFirst("(?s).*?```yaml\n(apiVersion: rbac.*?)```.*", "$1"));
        Run run = run("""
                kubectl create -f role.yaml -f - >&2 <<END
                ---
                {apiVersion: v1, kind: Namespace, metadata: {name: guarded, labels: {pod-security.kubernetes.io/enforce: baseline}}}
                ---
                {apiVersion: v1, kind: ConfigMap, metadata: {name: most, namespace: shop}, data: {replicas: '2'}}
                ---
                {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: few},
                 spec: {paramKind: {apiVersion: v1, kind: ConfigMap},
                        matchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [replicasets]}]},
                        validations: [{expression: 'object.spec.replicas <= int(params.data.replicas)', message: too many replicas}]}}
                ---
                {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: few},
                 spec: {policyName: few, validationActions: [Deny], paramRef: {name: most, namespace: shop, parameterNotFoundAction: Deny}}}
                ---
                {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard},
                 webhooks: [{name: guard.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {url: 'https://127.0.0.1:%d'},
                             rules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [replicasets]}]}]}
                END
                for replicas in 2 3; do
                  echo "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: r$replicas, namespace: guarded},
                    spec: {replicas: $replicas, selector: {matchLabels: {a: b}},
                           template: {metadata: {labels: {a: b}}, spec: {hostPID: true, containers: [{name: c, image: i}]}}}}"
                  echo ---
                done > sets.yaml
                fieldwise validate sets.yaml --cluster --context guest 2>&1; echo "with the role"
                kubectl create clusterrolebinding admission-reader --clusterrole admission-reader --user guest >&2
                trap 'kubectl delete clusterrolebinding admission-reader >&2' EXIT
                fieldwise validate sets.yaml --cluster --context guest 2>&1
                """.formatted(Daemon.freeUrl().getPort()));

        assertThat(run.out().substring(0, run.out().indexOf("with the role")))
                .contains("this account may not read")
                .doesNotContain("too many");
        assertThat(run.out().substring(run.out().indexOf("with the role")))
                .containsPattern("guarded/r2.*its Pods would be refused.*baseline")
                .containsPattern("guarded/r3.*few.*too many replicas")
                .containsPattern("webhooks.*: guard.example.com")
                .doesNotContain("may not read");
    }

    @Test
    void aLoginPluginMayTalk() throws Exception {
        Run run = run("""
                cat > cluster/plugin <<END
                #!/bin/sh
                echo "process \\$$ uses the cached token" >&2
                echo '{"apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential",
                  "status": {"token": "$(grep guest cluster/tokens.csv | cut -d, -f1)"}}'
                END
                chmod +x cluster/plugin; cp "$KUBECONFIG" plugged; export KUBECONFIG=$PWD/plugged
                kubectl config set-credentials plugin --exec-command "$PWD/cluster/plugin" \\
                  --exec-api-version client.authentication.k8s.io/v1beta1 >&2
                kubectl config set-context guest --user plugin >&2
                fieldwise diff -f secret.yaml --cluster --context guest
                """);

        assertThat(run.out()).as(run.err()).contains("forbidden to read secrets in shop");
    }

    @Test
    void saysThatANamespaceIsMissingWhateverTheKubercSays() throws Exception {
        Run run = run("""
                export KUBERC=$PWD/kuberc
                for namespace in missing defined default; do
                  echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: $namespace}}"; echo ---
                done > spread.yaml
                echo '{apiVersion: v1, kind: Namespace, metadata: {name: defined}}' >> spread.yaml
                fieldwise diff -f spread.yaml --cluster -o json
                """);

        assertThat(JsonText.parse(run.out()).path("notes").valueStream().map(note -> note.asText()))
                .singleElement()
                .asString()
                .startsWith("the namespace missing is neither in the cluster nor in the manifests");
    }

    @Test
    void saysThatAClusterIsUnreachable() throws Exception {
        Run run = run("""
                sed -E 's/127.0.0.1:[0-9]+/127.0.0.1:%d/' "$KUBECONFIG" > down
                fieldwise validate manifests --cluster --kubeconfig down
                """.formatted(Daemon.freeUrl().getPort()));

        assertThat(run.failure(2)).contains("refused", "the cluster could not be reached");
    }

    @Test
    void aGatewayIsAskedUnderItsPathAndItsPageIsNoAnswer() throws Exception {
        HttpServer gateway = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        gateway.createContext("/clusters/one/", exchange -> {
            byte[] page = (exchange.getRequestURI().getPath().endsWith("/version")
                            ? "{\"gitVersion\": \"v1.34.3\"}"
                            : "<html>Sign in</html>")
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        gateway.start();
        try {
            Run run = run("""
                    kubectl --kubeconfig gateway config set-cluster one --server http://127.0.0.1:%d/clusters/one >&2
                    kubectl --kubeconfig gateway config set-context one --cluster one >&2
                    fieldwise diff -f manifests --cluster --kubeconfig gateway --context one
                    """.formatted(gateway.getAddress().getPort()));

            assertThat(run.failure(2))
                    .contains("the cluster's answer for /api", "is not JSON")
                    .doesNotContain("bug");
        } finally {
            gateway.stop(0);
        }
    }

    @Test
    void aSnapshotHasTheSchemasAndNoSecret() throws Exception {
        Run taken = run("fieldwise snapshot -f manifests/widget.yml -f secret.yaml -n shop --prune -l team=shop");
        assertThat(taken.out())
                .as("the schema of a kind that is only pruned")
                .contains("io.k8s.api.apps.v1.Deployment");
        assertThat(taken.out()).doesNotContain("hunter2", "aHVudGVyMg");

        Run offline = Run.withInput(
                taken.out(),
                "diff",
                "-f",
                folder.resolve("manifests/widget.yml"),
                "-f",
                folder.resolve("secret.yaml"),
                "--live",
                "-");
        assertThat(offline.out())
                .contains("+ .spec.tags[=\"b\"]", "Secret shop/token (not previewed)", "without --include-secrets");
    }

    @Test
    void noCredentialIsPrintedThatTheUserDidNotGive() throws Exception {
        Run run = run("""
                set -e
                kubectl -n shop create configmap seed --from-literal 'copy=%s' >&2
                echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: seed}}' > seed.yaml
                echo '{apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {mine: given}}' > more.yaml
                fieldwise apply -f more.yaml -f seed.yaml --cluster -n shop
                fieldwise transfer secret/token --cluster -n shop --from helm --to ci
                fieldwise snapshot -f seed.yaml -n shop
                """.formatted(SECRET));

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.out())
                .contains("key: (hidden)", "mine: Z2l2ZW4=", "copy: (hidden)", "manager: ci", "it holds credentials")
                .doesNotContain("hunter2", "aHVudGVyMg");
        assertThat(run.err()).contains("Secret shop/token: credentials from the cluster are hidden");
    }

    @Test
    void extractPrintsACredentialOnlyIfAskedTo() throws Exception {
        String extract = "fieldwise extract --cluster -n shop --field-manager ";
        Run run = run("""
                kubectl -n shop create secret generic made --from-literal key=hunter2 --field-manager maker >&2
                kubectl -n shop label secret/made a=b --field-manager labeller >&2
                %1$s maker secret/made; echo "exit $?"
                %1$s labeller secret/made
                %1$s maker secret/made --show-secrets
                """.formatted(extract));

        assertThat(run.out()).startsWith("exit 2").containsSubsequence("a: b", "key: aHVudGVyMg==");
        assertThat(run.err()).contains("would show values of Secret shop/made; allow that with --show-secrets");
    }

    private static Run run(String script) throws Exception {
        return new Shell(folder).run("export KUBECONFIG=$PWD/cluster/kubeconfig HOME=$PWD\n" + script);
    }
}
