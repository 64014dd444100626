package dev.fieldwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidateCommandTest {
    @Test
    void reportsEveryFaultOnceWithItsPlace() {
        Run run = Run.withInput("""
                apiVersion: apps/v1
                kind: Deployment
                metadata: {name: web}
                spec:
                  replicas: two
                  template:
                    spec:
                      containers:
                      - name: app
                        imagePulPolicy: Always
                        ports: [{containerPort: 80}, {containerPort: 80, protocol: TCP}, {name: x}]
                        env: nothing
                """, "validate", "-");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()
                        .replace(" Deployment web:", "")
                        .replace(".spec.template.spec.containers[name=\"app\"]", ""))
                .isEqualTo("""
                <stdin>:4:1: .spec.selector: a value is required
                <stdin>:5:3: .spec.replicas: expected an integer of 32 bits, got a string
                <stdin>:9:9: .image: a value is required
                <stdin>:10:9: .imagePulPolicy: field not declared in schema; did you mean imagePullPolicy?
                <stdin>:11:38: .ports[1]: duplicate of the item [containerPort=80,protocol="TCP"]
                <stdin>:11:74: .ports[containerPort=0,protocol="TCP"].containerPort: a value is required
                <stdin>:12:9: .env: expected a list, got a string
                """);
    }

    @Test
    void holdsACustomObjectToTheCrdBesideIt() {
        Run run = Run.withInput(
                LintCommandTest.crd("""
                {type: object, required: [size], properties: {size: {type: integer}, fast: {type: boolean},
                 tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}}}""")
                        + "---\n{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {fast: 1, tags: [a, a], szie: 1}}",
                "validate",
                "-");

        assertThat(run.out().lines())
                .extracting(line -> line.split(": ", 4)[2])
                .containsExactly(".spec.size", ".spec.fast", ".spec.tags[1]", ".spec.szie");
    }

    @Test
    void acceptsWhatTheServerDefaultsOrNames() {
        Run clean = new Run(0, "", "checked 1 object, skipped none: 0 findings, 0 warnings (Kubernetes 1.34)\n");
        assertThat(Run.of("validate", "../examples/web.yaml")).isEqualTo(clean);
        assertThat(Run.of("validate", "../examples/live.yaml")).isEqualTo(clean);
        assertThat(Run.withInput("""
                {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {generateName: a-}, roleRef: {kind: Role, name: r}}
                """, "validate", "-")).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {apiVersion: apps/v1, kind: Deploymnet}             | did you mean Deployment?
            {apiVersion: v1, kind: Deployment}                  | did you mean apps/v1?
            {apiVersion: apps/v2, kind: Deployment}             | only in: apps/v1
            {apiVersion: v1, kind: ConfigMap}                   | .metadata.name: a value is required
            {apiVersion: v1, kind: Secret, data: {a: hunter2}}  | .data.a: expected a string in base64
            {apiVersion: v1}                                    | .kind: a string is required
            [1]                                                 | expected a Kubernetes object
            """)
    void findsWhatIsNotAKnownObject(String manifest, String finding) {
        Run run = Run.withInput(manifest, "validate", "-");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains(finding).doesNotContain("hunter2");
    }

    @Test
    void saysWhatItCouldNotCheck(@TempDir Path folder) {
        Path service = new Folder(folder)
                .file(
                        "s.yaml",
                        "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ipFamilies: [IPv6], ports: [{port: 1}]}}");

        Run run = Run.of("validate", service);

        assertThat(run.exitCode()).isZero();
        assertThat(run.err())
                .contains(
                        "s.yaml:1:61: Service s: .spec.ipFamilies: this Service is refused unless the cluster has IPv6");
    }

    @Test
    void onlyWarnsOfACustomKindWithNoSchema() {
        Run run = Run.withInput("{apiVersion: example.com/v1, kind: Widget}", "validate", "-");

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("no schema for Widget", "--schema");
    }
}
