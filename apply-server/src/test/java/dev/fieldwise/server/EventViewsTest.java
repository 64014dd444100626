package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.server.store.Store;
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
    final ApplyServerExtension server =
            new ApplyServerExtension(ApplyServer.builder().store(store));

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
    void anEventUnderEitherKeyOpensWholeAndShowsInTheOtherGroup() {
        Http http = new Http(server);
        JsonNode a = seed("events.k8s.io", "default", "a");
        JsonNode b = seed("core", "default", "b");
        seed("events.k8s.io", "default", "c");
        Iterator<String> watch = http.watch(CORE + "?");

        assertThat(http.get(EVENTS + "/a").body()).isEqualTo(a);
        assertThat(http.get(CORE + "/b").body()).isEqualTo(b);
        assertThat(http.get(CORE + "/a").at("/message")).isEqualTo("of events");
        assertThat(http.get(CORE + "?fieldSelector=source=example.com/c").names())
                .containsExactly("a", "c");
        Http.Answer page = http.get(EVENTS + "?limit=2");
        assertThat(page.names()).containsExactly("a", "b");
        assertThat(http.get(EVENTS + "?continue=" + page.at("/metadata/continue"))
                        .names())
                .containsExactly("c");
        assertThat(http.post(CORE, "{metadata: {name: a}}").failure()).isEqualTo("409 AlreadyExists");

        http.send("PATCH", CORE + "/a", Http.MERGE, "{message: new}");
        http.send("PATCH", CORE + "/b", Http.MERGE, LABEL);
        http.delete(CORE + "/c");

        assertThat(store.get("/fieldwise/v1/events.k8s.io/events/default/a")
                        .orElseThrow()
                        .value())
                .contains("\"note\":\"new\"");
        assertThat(Stream.generate(watch::next).limit(6))
                .containsExactly("ADDED a", "ADDED b", "ADDED c", "MODIFIED a", "MODIFIED b", "DELETED c");
    }

    @Test
    void ofTwoStoredEventsOfOneNameEachGroupShowsItsOwn() {
        Http http = new Http(server);
        JsonNode core = seed("core", "default", "e");
        JsonNode events = seed("events.k8s.io", "default", "e");
        Iterator<String> watch = http.watch(CORE + "?");

        assertThat(http.get(CORE + "/e").body()).isEqualTo(core);
        assertThat(http.get(EVENTS + "/e").body()).isEqualTo(events);
        assertThat(http.get(EVENTS).body().findValuesAsText("uid")).containsExactly("e-e");

        http.send("PATCH", EVENTS + "/e", Http.MERGE, LABEL);
        assertThat(http.get(CORE + "/e").body()).isEqualTo(core);
        http.delete(CORE + "/e");

        assertThat(http.get(CORE + "/e").at("/metadata/uid")).isEqualTo("e-e");
        assertThat(Stream.generate(watch::next).limit(3)).containsExactly("ADDED e", "DELETED e", "ADDED e");
    }

    @Test
    void bothEventsOfOneNameGoWithTheirNamespace() {
        Http http = new Http(server);
        http.post("/api/v1/namespaces", "{metadata: {name: old}}");
        seed("core", "old", "e");
        seed("events.k8s.io", "old", "e");

        http.delete("/api/v1/namespaces/old");

        assertThat(http.get("/api/v1/namespaces/old").code()).isEqualTo(404);
        assertThat(http.get("/api/v1/events").names()).isEmpty();
    }

    /** Gives the Event as a GET should. */
    private JsonNode seed(String group, String namespace, String name) {
        JsonNode event = Http.yaml((group.equals("core") ? STORED_IN_CORE : STORED_IN_EVENTS)
                .replace("NAME", name)
                .replace("SPACE", namespace));
        long revision = store.compareAndSwap(
                        "/fieldwise/v1/" + group + "/events/" + namespace + "/" + name, Store.NONE, event.toString())
                .orElseThrow();
        event.withObjectProperty("metadata").put("resourceVersion", Long.toString(revision));
        return event;
    }
}
