package dev.fieldwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected output is what the same commands print against kube-apiserver. */
@NeedsTools
class KubectlTest {
    @Test
    void kubectlWorksWithNoExtraFlags(@TempDir Path temp) throws Exception {
        try (Daemon server = Daemon.serve()) {
            String advice = server.process().inputReader(UTF_8).readLine();
            Path kubeconfig =
                    Path.of(advice.replaceFirst("connect with: kubectl --kubeconfig (.*) get namespaces", "$1"));
            assertThat(Files.getPosixFilePermissions(kubeconfig))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            Files.copy(kubeconfig, temp.resolve("config"));
            Run run = new Shell(temp).run("""
                    exec 2>&1; export KUBECONFIG=$PWD/config HOME=$PWD; cp '%s'/*.yaml .
                    show() { kubectl get deploy web -o "jsonpath=$1"; echo; }
                    kubectl apply --server-side --dry-run=server -f web.yaml
                    kubectl get deploy
                    kubectl apply --server-side --field-manager ci -f web-with-replicas.yaml
                    kubectl scale deployment web --replicas 7
                    kubectl apply --server-side --field-manager ci -f web-with-replicas.yaml 2>&1 | grep -m1 conflict
                    kubectl diff --server-side --field-manager ci --force-conflicts -f web-with-replicas.yaml | grep '^[-+] .*replicas'
                    kubectl apply --server-side --field-manager ci --force-conflicts -f web-with-replicas.yaml
                    kubectl label deployment web tier=front
                    kubectl patch deployment web -p '{"spec":{"template":{"spec":{"containers":[{"name":"log","image":"log:1"}]}}}}'
                    kubectl patch deployment web --type json -p '[{"op":"replace","path":"/spec/replicas","value":3}]'
                    kubectl apply -f web.yaml 2>/dev/null
                    sed s/web:2/web:3/ web.yaml | kubectl apply -f -
                    show '{.spec.replicas} {.spec.template.spec.containers[*].image}'
                    kubectl get deployments -l tier=front -o name
                    kubectl get events --field-selector involvedObject.name=web
                    kubectl explain deployment.spec.replicas | grep FIELD
                    kubectl delete -f web.yaml
                    """.formatted(Path.of("../examples").toAbsolutePath()));

            assertThat(run.out()).isEqualTo("""
                    deployment.apps/web serverside-applied (server dry run)
                    No resources found in default namespace.
                    deployment.apps/web serverside-applied
                    deployment.apps/web scaled
                    error: Apply failed with 1 conflict: conflict with "kubectl" with subresource "scale" using apps/v1: .spec.replicas
                    -  replicas: 7
                    +  replicas: 2
                    deployment.apps/web serverside-applied
                    deployment.apps/web labeled
                    deployment.apps/web patched
                    deployment.apps/web patched
                    deployment.apps/web configured
                    deployment.apps/web configured
                    3 log:1 web:3
                    deployment.apps/web
                    No resources found in default namespace.
                    FIELD: replicas <integer>
                    deployment.apps "web" deleted from default namespace
                    """);

            server.process().destroy();
            server.process().waitFor();
            assertThat(kubeconfig).doesNotExist();
        }
    }
}
