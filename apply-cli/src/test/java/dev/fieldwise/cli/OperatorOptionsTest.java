package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OperatorOptionsTest {
    @Test
    @NeedsTools
    void serveTakesRolesAndWritesTheLeastWhenItIsStopped(@TempDir Path temp) throws Exception {
        Run run = new Shell(temp).run("""
                fieldwise serve --port 0 --kubeconfig-out conf --rbac '%s' --least-roles-out least.yaml >log &
                until [ -f conf ] || ! kill -0 $!; do sleep 0.1; done
                HOME=$PWD kubectl --kubeconfig conf get configmaps -A --as system:serviceaccount:greeter:greeter; echo "status $?"
                kill $!; wait; cat least.yaml
                """.formatted(Path.of("../examples/operator/src/main/resources/rbac.yaml")
                .toAbsolutePath()));

        assertThat(run.out())
                .as(run.err())
                .contains("status 0", "kind: ClusterRole", "- configmaps", "- list")
                .doesNotContain("watch");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--ready-workloads=soon",
                "--route-service=hooks=1",
                "--least-roles-out=/no/such/folder/roles.yaml"
            })
    void aBadFlagIsNamed(String flag) {
        assertThat(Run.of("serve", "--port=0", flag).failure(2)).contains(flag.substring(0, flag.indexOf('=')));
    }
}
