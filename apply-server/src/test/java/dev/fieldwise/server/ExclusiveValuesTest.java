package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.store.Store;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only one object can have: a Service's address and ports, and a CRD's names. Two servers share the store. */
class ExclusiveValuesTest {
    private static final String SERVICES = "/api/v1/namespaces/default/services";
    private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    private static final Store STORE = Store.inMemory();

    @RegisterExtension
    static final ApplyServerExtension FIRST =
            new ApplyServerExtension(ApplyServer.builder().store(STORE));

    @RegisterExtension
    static final ApplyServerExtension SECOND =
            new ApplyServerExtension(ApplyServer.builder().store(STORE));

    private final Http http = new Http(FIRST);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        clusterIP: 10.96.0.1, ports: [{port: 80}]                  | 422 Invalid, FieldValueInvalid spec.clusterIPs
        clusterIP: 10.100.0.7, ports: [{port: 80}]                 | 422 Invalid, FieldValueInvalid spec.clusterIPs
        clusterIP: 11.0.0.1, ports: [{port: 80}]                   | 422 Invalid, FieldValueInvalid spec.clusterIPs
        type: NodePort, ports: [{port: 80, nodePort: 30001}]       | 422 Invalid, FieldValueInvalid spec.ports[0].nodePort
        type: NodePort, ports: [{port: 80, nodePort: 80}]          | 422 Invalid, FieldValueInvalid spec.ports[0].nodePort
        type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 30001, ports: [{port: 80}] | 500 InternalError
        """)
    void refusesWhatIsTakenOrOutOfRange(String spec, String failure) {
        storeUnchecked("old");

        assertThat(service(http, "new", spec).failure()).isEqualTo(failure);
    }

    @Test
    void servicesThatWereStoredWithTheSameValuesKeepThem() {
        storeUnchecked("a");
        storeUnchecked("b");

        Http.Answer grown = http.send(
                "PATCH",
                SERVICES + "/a",
                Http.MERGE,
                "{spec: {ports: [{name: a, port: 80, nodePort: 30001}, {name: b, port: 81}]}}");

        assertThat(grown.at("/spec/clusterIP")).isEqualTo("10.100.0.7");
        assertThat(Integer.parseInt(grown.at("/spec/ports/1/nodePort"))).isBetween(30_002, 32_767);
    }

    @Test
    void aChangeOfTypeOrADeletionReleasesThem() {
        String spec = "type: NodePort, clusterIP: 10.96.0.9, ports: [{port: 80, nodePort: 30009}]";
        service(http, "a", spec);
        http.send("PATCH", SERVICES + "/a", Http.MERGE, "{spec: {type: ExternalName, externalName: a.b}}");
        assertThat(service(http, "b", spec).code()).isEqualTo(201);

        http.delete(SERVICES + "/b");
        assertThat(service(http, "c", spec).code()).isEqualTo(201);
    }

    @Test
    void theProtocolsOfOnePortShareANodePort() {
        Http.Answer created =
                service(http, "a", "type: NodePort, ports: [{name: t, port: 53}, {name: u, port: 53, protocol: UDP}]");

        assertThat(created.at("/spec/ports/0/nodePort")).isNotEmpty().isEqualTo(created.at("/spec/ports/1/nodePort"));
    }

    @Test
    void ofThoseThatRaceForAValueOneGetsIt() {
        List<Http> servers = List.of(http, new Http(SECOND));
        ExecutorService threads = Executors.newFixedThreadPool(8);
        List<CompletableFuture<Http.Answer>> answers = IntStream.range(0, 80)
                .mapToObj(index -> CompletableFuture.supplyAsync(
                        () -> service(
                                servers.get(index % 2),
                                "s" + index,
                                "type: NodePort, ports: [{port: 80, nodePort: " + (30_000 + index / 4) + "}]"),
                        threads))
                .toList();
        threads.shutdown();

        assertThat(answers.stream()
                        .map(CompletableFuture::join)
                        .filter(answer -> answer.code() == 201)
                        .map(answer -> answer.at("/spec/ports/0/nodePort")))
                .hasSize(20)
                .doesNotHaveDuplicates();
    }

    @Test
    void aValueThatAnotherServerTookWhileThisOneChoseIsNotGivenTwice() throws IOException {
        String spec = "clusterIP: 10.96.0.9, ports: [{port: 80}]";
        AtomicBoolean isFirstSwap = new AtomicBoolean(true);
        InvocationHandler overtaken = (self, method, arguments) -> {
            if (method.getName().equals("compareAndSwap") && isFirstSwap.getAndSet(false)) {
                assertThat(service(http, "quick", spec).code()).isEqualTo(201);
            }
            return method.invoke(STORE, arguments);
        };
        Store slow =
                (Store) Proxy.newProxyInstance(Store.class.getClassLoader(), new Class<?>[] {Store.class}, overtaken);

        try (ApplyServer server = ApplyServer.builder().store(slow).start()) {
            assertThat(service(new Http(server), "slow", spec).code()).isEqualTo(422);
        }
        assertThat(STORE.get("/fieldwise/v1/_reservations")).isEmpty();
    }

    @Test
    void whatAnotherServerHasReservedIsTakenUntilThatRunsOut() {
        String key = "/fieldwise/v1/_reservations";
        STORE.compareAndSwap(
                key,
                STORE.revisionOf(key),
                Http.yaml(
                                "{a: {for: a, until: 1, values: [10.96.0.2]}, b: {for: b, until: 99999999999999, values: [10.96.0.3]}}")
                        .toString());

        assertThat(service(http, "x", "clusterIP: 10.96.0.2, ports: [{port: 80}]")
                        .code())
                .isEqualTo(201);
        assertThat(service(http, "z", "clusterIP: 10.96.0.3, ports: [{port: 80}]")
                        .code())
                .isEqualTo(422);
    }

    @Test
    void aCrdIsServedOnceItsKindIsFree() {
        String crd = """
                {metadata: {name: %1$s.a.b}, spec: {group: a.b, scope: Cluster, names: {kind: W, listKind: Ws, plural: %1$s},
                 versions: [{name: v1, served: true, storage: true, deprecated: true, schema: {openAPIV3Schema: {type: object}}},
                            {name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}]}}""";
        http.post(CRDS, crd.formatted("firsts"));

        assertThat(http.post(CRDS, crd.formatted("seconds"))
                        .body()
                        .at("/status/conditions")
                        .findValuesAsText("reason"))
                .containsExactly("ListKindConflict", "NotAccepted");
        assertThat(http.get("/apis/a.b/v1/seconds").code()).isEqualTo(404);

        http.delete(CRDS + "/firsts.a.b");
        Http.Answer list = new Http(SECOND).get("/apis/a.b/v1/seconds");
        assertThat(list.at("/kind")).isEqualTo("Ws");
        assertThat(list.warnings()).containsExactly("299 - \"a.b/v1 W is deprecated; use a.b/v2 W\"");
    }

    /** As a server that checked no allocation would have. */
    private static void storeUnchecked(String name) {
        String service = "{apiVersion: v1, kind: Service, metadata: {name: " + name
                + ", namespace: default}, spec: {type: NodePort,"
                + " clusterIP: 10.100.0.7, clusterIPs: [10.100.0.7], ports: [{port: 80, nodePort: 30001}]}}";
        STORE.compareAndSwap(
                "/fieldwise/v1/core/services/default/" + name,
                Store.NONE,
                Http.yaml(service).toString());
    }

    private static Http.Answer service(Http server, String name, String spec) {
        return server.post(SERVICES, "{metadata: {name: " + name + "}, spec: {" + spec + "}}");
    }
}
