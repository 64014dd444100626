package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs that take our server for a cluster, with no flag of their own changed. */
@NeedsTools
class ClusterToolsTest {
    @TempDir
    Path temp;

    @Test
    void helmInstallsUpgradesRollsBackAndUninstalls() throws Exception {
        assertThat(run(ApplyServer.builder().readyWorkloads(), """
                replicas() { kubectl get deployments -o 'jsonpath={.items[*].status.readyReplicas}'; echo; }
                quietly() { "$@" --wait --timeout 60s >/dev/null; replicas; }
                helm create web >/dev/null
                quietly helm install shop web
                quietly helm upgrade shop web --set replicaCount=3
                quietly helm rollback shop 1
                quietly helm uninstall shop
                kubectl get services,secrets -o name
                """)).isEqualTo("1\n3\n1\n\nservice/kubernetes\n");
    }

    @Test
    void kubectlCreatesWhatItHasACommandFor() throws Exception {
        assertThat(run(ApplyServer.builder(), """
                while read -r words; do kubectl create $words -o name; done <<'END'
                namespace a
                configmap a --from-literal k=v
                secret generic a --from-literal k=v
                serviceaccount a
                service nodeport a --tcp 80
                deployment a --image i
                job a --image i
                cronjob a --image i --schedule @daily
                role a --verb get --resource pods
                rolebinding a --role a --user u
                quota a --hard pods=1
                poddisruptionbudget a --selector a=b --min-available 1
                priorityclass a --value 1
                ingress a --rule example.com/=a:80
                END
                kubectl get configmap/a -o 'jsonpath={.data.k}'
                """).lines())
                .hasSize(15)
                .contains("cronjob.batch/a")
                .endsWith("v");
    }

    @Test
    void theControllerManagerTurnsADeploymentIntoPods() throws Exception {
        String recipe = Files.readString(Path.of("../docs/server/controllers.md"))
                .replaceFirst("(?s).*## Real controllers.*?```sh\n(.*?)```.*", "$1");

        assertThat(run(ApplyServer.builder(), """
                trap 'kill -9 $(jobs -p)' EXIT
                { %s } >log 2>&1
                for _ in $(seq 300); do [ "$(kubectl get pods -o name | wc -l)" = 2 ] && break; sleep 0.2; done
                kubectl get pods -o 'jsonpath={.items[*].metadata.ownerReferences[0].kind}'
                """.formatted(recipe))).startsWith("ReplicaSet ReplicaSet");
    }

    private String run(ApplyServerBuilder builder, String script) throws Exception {
        try (ApplyServer server = builder.start()) {
            Files.writeString(temp.resolve("test.conf"), server.kubeconfig());
            return new Shell(temp)
                    .run("exec 2>&1; set -e; export HOME=$PWD KUBECONFIG=$PWD/test.conf\n" + script)
                    .out();
        }
    }
}
