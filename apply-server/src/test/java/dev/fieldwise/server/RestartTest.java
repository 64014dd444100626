package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.server.store.Store;
import dev.fieldwise.server.store.StoreException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server starts on a store that another has used. */
@Timeout(60)
class RestartTest {
    private final Store store = Store.inMemory();

    /** Outlives its server, and takes only so many more writes, as if the server were then killed. */
    private record Mortal(Store store, AtomicInteger writesLeft) implements Store {
        @Override
        public Optional<Entry> get(String key) {
            return store.get(key);
        }

        @Override
        public Page list(String prefix, String afterKey, int limit, long revision) {
            return store.list(prefix, afterKey, limit, revision);
        }

        @Override
        public OptionalLong compareAndSwap(String key, long expectedRevision, @Nullable String value) {
            if (writesLeft.getAndDecrement() <= 0) {
                throw new StoreException(StoreException.Reason.UNAVAILABLE, "killed");
            }
            return store.compareAndSwap(key, expectedRevision, value);
        }

        @Override
        public Watch watch(String prefix, long afterRevision, Listener listener) {
            return store.watch(prefix, afterRevision, listener);
        }

        @Override
        public void close() {}
    }

    @Test
    void aStartWritesNothingThatIsThere() throws IOException {
        try (ApplyServer first = builder().controllers().start()) {
            new Http(first).post(Family.CRDS, Family.WIDGET_CRD).at("");
        }
        long before = revision();

        builder().controllers().crd(Http.yaml(Family.WIDGET_CRD)).start().close();
        assertThat(revision()).isEqualTo(before);

        builder()
                .crd(Http.yaml(Family.WIDGET_CRD.replace("kind: Widget", "kind: Widget, shortNames: [w]")))
                .start()
                .close();
        assertThat(revision()).as("a changed CRD is applied").isGreaterThan(before);
    }

    @ParameterizedTest
    @CsvSource({
        "/api/v1/namespaces/team, 1",
        "/api/v1/namespaces/team, 2",
        "/api/v1/namespaces/team, 3",
        Family.CRDS + "/widgets.example.com, 1",
        Family.CRDS + "/widgets.example.com, 3"
    })
    void aDeletionThatWasCutShortEndsAtTheNextStart(String container, int writes) throws IOException {
        AtomicInteger writesLeft = new AtomicInteger(Integer.MAX_VALUE);
        try (ApplyServer doomed = builder().store(new Mortal(store, writesLeft)).start()) {
            Family family = new Family(new Http(doomed));
            family.http().post(Family.CRDS, Family.WIDGET_CRD);
            family.create(Family.NAMESPACES, "", "team");
            List.of("a", "b")
                    .forEach(name -> family.create(Family.WIDGETS.replace("default", "team"), Family.WIDGET, name));
            writesLeft.set(writes);
            assertThat(family.http().delete(container).code()).isEqualTo(503);
        }

        try (ApplyServer next = builder().start()) {
            assertThat(new Http(next).get(container).code()).isEqualTo(404);
            assertThat(store.list("/fieldwise/v1/example.com/", "", 1, Store.NONE)
                            .entries())
                    .isEmpty();
        }
    }

    @Test
    void staleOwnersMatterOnlyOnceControllersRun() throws IOException {
        try (ApplyServer first = builder().start()) {
            Family family = new Family(new Http(first));
            family.map("b", family.map("a"));
            family.http().delete(Http.MAPS + "/a");
        }
        try (ApplyServer plain = builder().start()) {
            plain.awaitIdle();
            assertThat(new Http(plain).get(Http.MAPS).names()).containsExactly("b");
        }
        try (ApplyServer collecting = builder().controllers().start()) {
            store.compareAndSwap("/not/ours", Store.NONE, "a write that no watch shows");
            collecting.awaitIdle();
            assertThat(new Http(collecting).get(Http.MAPS).names()).isEmpty();
        }
    }

    @Test
    void anOlderReleaseKeepsWhatItLacks() throws IOException {
        String policies = "/apis/admissionregistration.k8s.io/v1/mutatingadmissionpolicies";
        String pods = "/api/v1/namespaces/default/pods";
        try (ApplyServer newer = builder().kubernetesVersion("1.36").start()) {
            Http http = new Http(newer);
            String uid = http.post(policies, """
                    {metadata: {name: owner}, spec: {reinvocationPolicy: Never,
                     matchConstraints: {resourceRules: [{apiGroups: [a], apiVersions: [v1], operations: [CREATE], resources: [b]}]},
                     mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'Object{}'}}]}}
                    """).at("/metadata/uid");
            http.post(pods, """
                    {metadata: {name: p, ownerReferences: [
                       {apiVersion: admissionregistration.k8s.io/v1, kind: MutatingAdmissionPolicy, name: owner, uid: %s}]},
                     spec: {hostnameOverride: h, containers: [{name: c, image: i}]}}
                    """.formatted(uid)).at("");
        }

        try (ApplyServer older =
                builder().kubernetesVersion("1.32").controllers().start()) {
            older.awaitIdle();
            assertThat(new Http(older).get(policies).code()).isEqualTo(404);
            assertThat(new Http(older).get(pods + "/p").at("/spec/hostnameOverride"))
                    .isEqualTo("h");
        }

        try (ApplyServer newer = builder().kubernetesVersion("1.37").start()) {
            assertThat(new Http(newer).get(policies).names()).containsExactly("owner");
        }
    }

    private ApplyServerBuilder builder() {
        return ApplyServer.builder().store(new Mortal(store, new AtomicInteger(Integer.MAX_VALUE)));
    }

    private long revision() {
        return store.list("/", "", 1, Store.NONE).revision();
    }
}
