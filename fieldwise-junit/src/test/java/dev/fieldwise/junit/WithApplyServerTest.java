package dev.fieldwise.junit;

import static dev.fieldwise.junit.Manifests.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.NamespacedKubernetesClient;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the classes below through JUnit, with parallel execution on. */
class WithApplyServerTest {
    @ParameterizedTest
    @ValueSource(classes = {Inheriting.class, PerClass.class, WithoutResets.class})
    void passes(Class<?> tests) {
        TestExecutionSummary summary = run(tests);

        assertThat(summary.getFailures())
                .extracting(TestExecutionSummary.Failure::getException)
                .isEmpty();
        assertThat(summary.getTestsSucceededCount()).isGreaterThan(1);
    }

    @Test
    void refusesWhatCannotWork() {
        assertThat(failureOf(MissingFile.class)).hasMessageContainingAll("nowhere.yaml", "class path");
        assertThat(failureOf(NoCrd.class)).hasMessageContaining("web.yaml must hold CRDs");
        assertThat(failureOf(Twice.class)).hasMessageContaining("bolts.example.com is given twice");
        assertThat(failureOf(Concurrent.class)).hasMessageContaining("reset = false");
    }

    @Test
    void theClientIgnoresTheEnvironment(@TempDir Path folder) throws IOException {
        try (ApplyServer decoy = ApplyServer.builder().start()) {
            Path kubeconfig = Files.writeString(folder.resolve("config"), decoy.kubeconfig());
            Map<String, String> settings = Map.of(
                    "kubeconfig", kubeconfig.toString(),
                    "kubernetes.master", decoy.url().toString(),
                    "kubernetes.namespace", "elsewhere",
                    "http.proxy", decoy.url().toString(),
                    "http.proxyHost", decoy.url().getHost(),
                    "http.proxyPort", String.valueOf(decoy.url().getPort()),
                    "http.nonProxyHosts", "");
            Properties before = (Properties) System.getProperties().clone();
            settings.forEach(System::setProperty);
            try {
                passes(Isolated.class);
            } finally {
                System.setProperties(before);
            }
        }
    }

    private static Throwable failureOf(Class<?> tests) {
        return run(tests).getFailures().get(0).getException();
    }

    private static TestExecutionSummary run(Class<?> tests) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(tests))
                                .configurationParameter("junit.jupiter.execution.parallel.enabled", "true")
                                .configurationParameter("junit.jupiter.execution.parallel.mode.default", "concurrent")
                                .configurationParameter(
                                        "junit.jupiter.execution.parallel.config.executor-service", "FORK_JOIN_POOL")
                                .build(),
                        listener);
        return listener.getSummary();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @WithApplyServer
    @interface OurServer {}

    @OurServer
    abstract static class Base {
        static ApplyServer server;
        KubernetesClient client;

        @RepeatedTest(3)
        void createsOneName() {
            assertThat(client.getMasterUrl().getPort()).isEqualTo(server.url().getPort());
            client.resource(map("one", "a", "1")).create();
        }
    }

    @TestMethodOrder(MethodOrderer.MethodName.class)
    static class Inheriting extends Base {
        Inheriting(KubernetesClient given) {
            given.resource(map("constructed", "a", "1")).create();
        }

        @Test
        @Disabled("only its constructor runs")
        void aSkippedTest() {}

        @Test
        void closesAnAdaptedClient() {
            client.adapt(NamespacedKubernetesClient.class).close();
            assertThat(client.configMaps().withName("constructed").get()).isNotNull();
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class PerClass extends Base {
        private final ApplyServer outer;

        PerClass(KubernetesClient given, ApplyServer outer) {
            this.outer = outer;
            given.resource(map("constructed", "a", "1")).create();
        }

        @BeforeAll
        void create() {
            client.resource(map("before", "a", "1")).create();
        }

        @AfterAll
        void bothAreKept() {
            assertThat(server).isSameAs(outer);
            assertThat(client.configMaps().list().getItems())
                    .extracting(it -> it.getMetadata().getName())
                    .containsExactly("before", "constructed");
        }

        @Nested
        @WithApplyServer
        class Apart {
            @Test
            void hasItsOwnServer(ApplyServer own) {
                assertThat(own).isNotSameAs(outer).isSameAs(server);
                assertThat(client.configMaps().list().getItems()).isEmpty();
            }
        }
    }

    @WithApplyServer(reset = false)
    @Execution(ExecutionMode.CONCURRENT)
    static class WithoutResets {
        @RepeatedTest(4)
        void creates(KubernetesClient client) {
            client.resource(map(UUID.randomUUID().toString(), "a", "1")).create();
        }

        @AfterAll
        static void allAreKept(KubernetesClient client) {
            assertThat(client.configMaps().list().getItems()).hasSize(4);
        }
    }

    static class Isolated extends Base {
        @Test
        void writesToItsOwnServer() {
            client.resource(map("one", "a", "1")).create();
            assertThat(Observed.of(server).find(map("one", "a", "1"))).isPresent();
        }
    }

    @WithApplyServer(crdFiles = "nowhere.yaml")
    static class MissingFile extends Base {}

    @WithApplyServer(crdFiles = "../examples/web.yaml")
    static class NoCrd extends Base {}

    @WithApplyServer(crdFiles = {"bolts.yaml", "/bolts.yaml"})
    static class Twice extends Base {}

    @Execution(ExecutionMode.CONCURRENT)
    static class Concurrent extends Base {}
}
