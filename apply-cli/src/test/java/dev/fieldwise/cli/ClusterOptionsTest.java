package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.vectors.Conformance;
import dev.fieldwise.vectors.Implementation;
import dev.fieldwise.vectors.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ClusterOptionsTest {
    private static final String POD = """
            apiVersion: v1
            kind: Pod
            metadata: {name: p}
            spec:
              hostnameOverride: a.example.com
              containers:
              - {name: c, image: i, imagePullPolicy: always}
            """;

    private static final String FAULT = "<stdin>:7:25: Pod p: .spec.containers[name=\"c\"].imagePullPolicy: "
            + "must be one of \"Always\", \"IfNotPresent\", \"Never\"\n";

    @TestFactory
    Stream<DynamicNode> withEveryGateOnItAnswersAsSuchAServerDid() throws IOException {
        String gates = FeatureGate.of(ReleaseNumber.DEFAULT).stream()
                .map(gate -> gate + "=true")
                .collect(Collectors.joining(","));
        Implementation engine = new BatchEngine("batch", "--feature-gates", gates);

        return Conformance.tests(
                engine,
                Suite.read(Path.of("src/test/resources/feature-gates.json.gz"))
                        .get(0)
                        .scenarios(),
                Set.of());
    }

    @Test
    void aFaultIsAFindingUnlessItIsToBeAWarning() {
        assertThat(Run.withInput(POD, "validate", "-", "--feature-gates=HostnameOverride=true"))
                .isEqualTo(
                        new Run(1, FAULT, "checked 1 object, skipped none: 1 finding, 0 warnings (Kubernetes 1.34)\n"));
        assertThat(Run.withInput(POD, "validate", "-", "--validation", "warn", "--feature-gates=HostnameOverride=true"))
                .isEqualTo(new Run(
                        0,
                        "",
                        "warning: " + FAULT
                                + "checked 1 object, skipped none: 0 findings, 1 warning (Kubernetes 1.34)\n"));
    }

    @Test
    void anApplyGoesThroughWithItsGatedFieldAndAWarningThatHasTheLine() {
        Run run = Run.withInput(POD, "apply", "-f", "-", "--validation=warn", "--feature-gates=HostnameOverride=true");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("hostnameOverride: a.example.com");
        assertThat(run.err()).isEqualTo("warning: " + FAULT.replace("Pod p", "Pod default/p"));
    }

    @Test
    void aGateThatIsNotFollowedIsBadUsage() {
        assertThat(Run.withInput(POD, "validate", "-", "--feature-gates=Imagevolume=true")
                        .failure(2))
                .contains("--feature-gates", "Imagevolume is not", "ImageVolume");
    }
}
