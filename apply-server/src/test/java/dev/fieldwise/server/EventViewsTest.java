package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.store.Store;
import java.io.IOException;
import java.util.Iterator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EventViewsTest {
    private static final String CORE = "/api/v1/namespaces/default/events";
    private static final String EVENTS = "/apis/events.k8s.io/v1/namespaces/default/events";
    private static final String LABEL = "{metadata: {labels: {a: b}}}";

    /** As a server that kept the groups apart stored them. */
    private static final String STORED_IN_CORE = """
            {apiVersion: v1, kind: Event, metadata: {name: NAME, namespace: SPACE, uid: c-NAME, creationTimestamp: "2025-01-01T00:00:00Z"},
             involvedObject: {kind: Pod, name: p, namespace: SPACE}, message: of core, source: {host: h}, count: 2,
             firstTimestamp: null, lastTimestamp: null, eventTime: null, reportingComponent: "", reportingInstance: ""}""";

    private static final String STORED_IN_EVENTS = """
            {apiVersion: events.k8s.io/v1, kind: Event, metadata: {name: NAME, namespace: SPACE, uid: e-NAME, creationTimestamp: "2025-01-01T00:00:00Z"},
             regarding: {kind: Pod, name: p, namespace: SPACE}, note: of events, eventTime: "2025-01-01T00:00:00.000000Z",
             reportingController: example.com/c, reportingInstance: i, action: Try, reason: Tried, type: Normal,
             deprecatedSource: {}, deprecatedFirstTimestamp: null, deprecatedLastTimestamp: null}""";

    private final Store store = Store.inMemory();

    @RegisterExtension
    final ApplyServerExtension server = new ApplyServerExtension();

    @Test
    void oneEventIsReadWrittenWatchedAndDeletedThroughBothGroups() {
        Http http = new Http(server);
        Iterator<String> core = http.watch(CORE + "?fieldSelector=source=c");
        Iterator<String> events = http.watch(EVENTS + "?fieldSelector=regarding.name=p");

        http.post(
                CORE,
                "{metadata: {name: e}, involvedObject: {name: p, namespace: default}, message: m, count: 2, source: {component: c}}");
        Http.Answer view = http.get(EVENTS + "/e");
        assertThat(Stream.of("/note", "/deprecatedCount", "/metadata/managedFields/0/apiVersion")
                        .map(view::at))
                .containsExactly("m", "2", "v1");
        assertThat(view.body().has("reportingInstance")).isFalse();
        assertThat(http.send("PATCH", EVENTS + "/e", Http.MERGE, "{note: other}")
                        .failure())
                .isEqualTo("422 Invalid, FieldValueInvalid message");

        http.send("PATCH", EVENTS + "/e", Http.MERGE, LABEL);
        // As on a cluster, a write drops the entries of the other group.
        assertThat(http.get(CORE + "/e").body().at("/metadata/managedFields").findValuesAsText("apiVersion"))
                .containsExactly("events.k8s.io/v1");
        http.delete(EVENTS + "/e");

        assertThat(http.get(CORE + "/e").code()).isEqualTo(404);
        assertThat(Stream.generate(core::next).limit(3)).containsExactly("ADDED e", "MODIFIED e", "DELETED e");
        assertThat(Stream.generate(events::next).limit(3)).containsExactly("ADDED e", "MODIFIED e", "DELETED e");
    }

    @Test
    void anEventThatLayUnderEitherKeyOpensWholeAndShowsInTheOtherGroup() throws IOException {
        JsonNode a = seed("events.k8s.io", "default", "a");
        JsonNode b = seed("core", "default", "b");
        seed("events.k8s.io", "default", "c");
        try (ApplyServer upgraded = ApplyServer.builder().store(store).start()) {
            Http http = new Http(upgraded);
            assertThat(asStored(http.get(EVENTS + "/a"))).isEqualTo(a);
            assertThat(asStored(http.get(CORE + "/b"))).isEqualTo(b);
            assertThat(http.get(CORE + "/a").at("/message")).isEqualTo("of events");
            assertThat(http.get(CORE + "?fieldSelector=source=example.com/c").names())
                    .containsExactly("a", "c");
            Http.Answer page = http.get(EVENTS + "?limit=2");
            assertThat(page.names()).containsExactly("a", "b");
            assertThat(http.get(EVENTS + "?continue=" + page.at("/metadata/continue"))
                            .names())
                    .containsExactly("c");
            assertThat(http.post(CORE, "{metadata: {name: a}}").failure()).isEqualTo("409 AlreadyExists");

            http.send("PATCH", EVENTS + "/a", Http.MERGE, LABEL).at("");
            assertThat(store.get("/fieldwise/v1/core/events/default/a")
                            .orElseThrow()
                            .value())
                    .contains("\"message\":\"of events\"");
            assertThat(store.count("/fieldwise/v1/events.k8s.io/", "", Store.NONE))
                    .isZero();
        }
    }

    @Test
    void twoStoredEventsOfOneNameAreBothKept() throws IOException {
        JsonNode core = seed("core", "default", "e");
        JsonNode events = seed("events.k8s.io", "default", "e");
        try (ApplyServer upgraded = ApplyServer.builder().store(store).start()) {
            Http http = new Http(upgraded);
            events.withObjectProperty("metadata").put("name", "e.e-e");
            assertThat(asStored(http.get(CORE + "/e"))).isEqualTo(core);
            assertThat(asStored(http.get(EVENTS + "/e.e-e"))).isEqualTo(events);
            assertThat(http.send("PATCH", EVENTS + "/e.e-e", Http.MERGE, LABEL).code())
                    .isEqualTo(200);
        }
    }

    @Test
    void movedEventsGoWithTheirNamespace() throws IOException {
        seed("core", "old", "e");
        seed("events.k8s.io", "old", "e");
        try (ApplyServer upgraded = ApplyServer.builder().store(store).start()) {
            Http http = new Http(upgraded);
            http.post("/api/v1/namespaces", "{metadata: {name: old}}");
            http.delete("/api/v1/namespaces/old");

            assertThat(http.get("/api/v1/namespaces/old").code()).isEqualTo(404);
            assertThat(http.get("/api/v1/events").names()).isEmpty();
        }
    }

    private static JsonNode asStored(Http.Answer answer) {
        answer.body().withObjectProperty("metadata").remove("resourceVersion");
        return answer.body();
    }

    private JsonNode seed(String group, String namespace, String name) {
        JsonNode event = Http.yaml((group.equals("core") ? STORED_IN_CORE : STORED_IN_EVENTS)
                .replace("NAME", name)
                .replace("SPACE", namespace));
        store.compareAndSwap(
                "/fieldwise/v1/" + group + "/events/" + namespace + "/" + name, Store.NONE, event.toString());
        return event;
    }
}
