package dev.fieldwise.server;

import static dev.fieldwise.server.Http.MAPS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.store.Store;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options of lists and writes. The expected answers are kube-apiserver's. */
class OptionsTest {
    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension();

    private final Http http = new Http(SERVER);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        limit=1                                                     | [a] 2 more
        limit=3                                                     | [a, b, c]
        limit=-1                                                    | [a, b, c]
        limit=1&labelSelector=!x                                    | [a] more
        limit=1&fieldSelector=metadata.name!=a                      | [b] more
        limit=1&fieldSelector=metadata.name=a                       | [a]
        limit=1&resourceVersion=0                                   | [a, b, c]
        limit=1&continue=NEXT                                       | [b] 1 more
        resourceVersion=FIRST                                       | [a, b, c]
        resourceVersion=FIRST&limit=5                               | [a]
        resourceVersion=FIRST&resourceVersionMatch=Exact            | [a]
        resourceVersion=FIRST&resourceVersionMatch=NotOlderThan&limit=2 | [a, b] 1 more
        resourceVersion=999999                                      | '504 Timeout, ResourceVersionTooLarge '
        resourceVersion=FIRST&continue=NEXT                         | 400 BadRequest
        resourceVersionMatch=Exact                                  | 422 Invalid, FieldValueForbidden resourceVersionMatch
        resourceVersion=0&resourceVersionMatch=Exact                | 422 Invalid, FieldValueForbidden resourceVersionMatch
        resourceVersion=1&resourceVersionMatch=Newest               | 422 Invalid, FieldValueNotSupported resourceVersionMatch
        sendInitialEvents=false                                     | 422 Invalid, FieldValueForbidden sendInitialEvents
        watch=1&sendInitialEvents=true                              | 422 Invalid, FieldValueForbidden resourceVersionMatch
        watch=1&resourceVersionMatch=NotOlderThan                   | 422 Invalid, FieldValueForbidden resourceVersionMatch
        """)
    void lists(String query, String expected) {
        String first = http.post(MAPS, "{metadata: {name: a}}").at("/metadata/resourceVersion");
        Stream.of("b", "c").forEach(name -> http.post(MAPS, "{metadata: {name: " + name + "}}"));
        String next = http.get(MAPS + "?limit=1").at("/metadata/continue");

        Http.Answer list = http.get(MAPS + "?" + query.replace("FIRST", first).replace("NEXT", next));

        assertThat(list.code() != 200 ? list.failure() : summary(list)).isEqualTo(expected);
    }

    @Test
    void aPageFetchesNoMoreThanItsLimit() throws IOException {
        Store memory = Store.inMemory();
        AtomicInteger fetched = new AtomicInteger();
        Store counting = (Store) Proxy.newProxyInstance(
                Store.class.getClassLoader(), new Class<?>[] {Store.class}, (self, method, arguments) -> {
                    Object result = method.invoke(memory, arguments);
                    fetched.addAndGet(
                            result instanceof Store.Page page ? page.entries().size() : 0);
                    return result;
                });
        try (ApplyServer server = ApplyServer.builder().store(counting).start()) {
            fetched.set(0);

            assertThat(summary(new Http(server).get("/api/v1/namespaces?limit=1")))
                    .isEqualTo("[default] 3 more");
            assertThat(fetched).hasValue(1);
        }
    }

    @Test
    void aLeaseIsCreatedByAPutButReplacedOnlyFromItsVersion() {
        String lease = "/apis/coordination.k8s.io/v1/namespaces/default/leases/a";
        String version = put(lease, "").at("/metadata/resourceVersion");
        http.post(MAPS, "{metadata: {name: a}}");

        assertThat(Stream.of("", "0").map(none -> put(lease, none).failure()))
                .containsOnly("422 Invalid, FieldValueInvalid metadata.resourceVersion");
        assertThat(put(lease, version).code()).isEqualTo(200);
        assertThat(put(MAPS + "/a", "0").code()).isEqualTo(200);
    }

    @Test
    void aRepeatedKeyIsAWarningUnlessTheRequestSaysOtherwise() {
        http.post(MAPS, "{metadata: {name: a}}");
        Function<String, Http.Answer> patch = validation -> http.raw(
                "PATCH", MAPS + "/a?fieldValidation=" + validation, Http.MERGE, "{\"data\":{\"k\":\"1\",\"k\":\"2\"}}");

        assertThat(patch.apply("").warnings()).containsExactly("299 - \"duplicate field \\\"data.k\\\"\"");
        assertThat(patch.apply("Ignore").warnings()).isEmpty();
        assertThat(patch.apply("Strict").failure()).isEqualTo("422 Invalid, FieldValueInvalid patch");
    }

    @Test
    void namesEveryBadOptionOfAWrite() {
        assertThat(http.post(MAPS + "?dryRun=x&fieldValidation=y&fieldManager=%01", "{}")
                        .failure())
                .isEqualTo(
                        "422 Invalid, FieldValueInvalid fieldManager, FieldValueNotSupported dryRun, FieldValueNotSupported fieldValidation");
    }

    private Http.Answer put(String path, String version) {
        return http.send("PUT", path, "application/json", "{metadata: {name: a, resourceVersion: '" + version + "'}}");
    }

    private static String summary(Http.Answer list) {
        return (list.names() + " " + list.at("/metadata/remainingItemCount")).strip()
                + (list.at("/metadata/continue").isEmpty() ? "" : " more");
    }
}
