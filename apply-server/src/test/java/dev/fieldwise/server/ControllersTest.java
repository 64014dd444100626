package dev.fieldwise.server;

import static dev.fieldwise.server.Family.NAMESPACES;
import static dev.fieldwise.server.Family.WIDGET;
import static dev.fieldwise.server.Family.WIDGETS;
import static dev.fieldwise.server.Http.MAPS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.handler.AdmissionPlugin.Review;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.server.store.Store;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ControllersTest {
    private static final String ROLES = "/apis/rbac.authorization.k8s.io/v1/clusterroles";
    private static final String CLAIM = "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}},";
    private static final String GHOST = "{apiVersion: v1, kind: ConfigMap, name: ghost, uid: '1'}";

    @RegisterExtension
    static final ApplyServerExtension SERVER =
            new ApplyServerExtension(ApplyServer.builder().controllers());

    private final Http http = new Http(SERVER);
    private final Family family = new Family(http);

    @Test
    void racingWritersCannotOverdrawAQuotaAndADeletionMakesRoom() {
        String home = "/api/v1/namespaces/default/";
        http.post(home + "secrets", "{metadata: {name: first}}").at("");
        http.post(home + "resourcequotas", "{metadata: {name: budget}, spec: {hard: {secrets: '3', pods: '1'}}}")
                .at("");
        SERVER.awaitIdle();
        assertThat(http.get(home + "resourcequotas/budget").body().path("status"))
                .isEqualTo(Http.yaml("{hard: {secrets: '3', pods: '1'}, used: {secrets: '1', pods: '0'}}"));

        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(n -> http.post(home + "secrets", "{metadata: {name: s" + n + "}}")
                                .code()))
                .containsExactlyInAnyOrder(201, 201, 403, 403, 403, 403, 403, 403);

        http.delete(home + "secrets/first").at("");
        SERVER.awaitIdle();
        assertThat(http.post(home + "secrets", "{metadata: {name: last}}").code())
                .isEqualTo(201);
    }

    @Test
    void healthChecksFailWhileAnErrorKeepsThemDown() throws Exception {
        AtomicBoolean isBroken = new AtomicBoolean(true);
        AdmissionPlugin broken = new AdmissionPlugin.Validating() {
            @Override
            public String name() {
                return "broken";
            }

            @Override
            public List<Problem> validate(Review review) {
                return List.of();
            }

            @Override
            public List<Problem> validateDeletion(Review review) {
                if (isBroken.get()) {
                    throw new OutOfMemoryError("a secret");
                }
                return List.of();
            }
        };
        try (ApplyServer server = ApplyServer.builder()
                .controllers()
                .hooks(handler -> handler.admission(broken))
                .start()) {
            Http own = new Http(server);
            new Family(own).map("child", GHOST);
            while (health(own, "/livez").equals("ok")) {
                Thread.sleep(10);
            }

            for (String path : List.of("/healthz", "/readyz", "/livez/controllers")) {
                assertThat(health(own, path))
                        .contains("503", "controllers", "OutOfMemoryError")
                        .doesNotContain("a secret");
            }
            assertThat(health(own, "/readyz?exclude=controllers")).isEqualTo("ok");
            isBroken.set(false);
            server.awaitIdle();
            assertThat(own.get(MAPS).names()).isEmpty();
            assertThat(health(own, "/livez?verbose")).contains("[+]controllers ok");
        }
    }

    private static String health(Http http, String path) throws Exception {
        return http.client()
                .send(http.request(path).build(), HttpResponse.BodyHandlers.ofString())
                .body();
    }

    @Test
    void inTheBackgroundTheOwnerGoesFirst() {
        http.post(Family.CRDS, Family.WIDGET_CRD);
        family.map("grandchild", family.create(WIDGETS, WIDGET, "child", family.create(ROLES, "", "owner")));
        family.hold(MAPS + "/grandchild");

        http.delete(ROLES + "/owner");

        assertThat(settled(ROLES)).doesNotContain("owner");
        assertThat(settled(WIDGETS)).isEmpty();
        assertThat(settled(MAPS)).containsExactly("grandchild deleting of child");
    }

    @Test
    void inTheForegroundTheOwnerWaitsForThoseThatBlockIt() {
        String a = family.map("a");
        family.map("c", family.map("b", a));
        family.map("loose", a.replace("true", "false"));
        family.hold(MAPS + "/c");
        family.hold(MAPS + "/loose");

        http.delete(MAPS + "/a?propagationPolicy=Foreground");
        assertThat(settled(MAPS))
                .containsExactly("a deleting", "b deleting of a", "c deleting of b", "loose deleting of a");

        family.release(MAPS + "/c");
        assertThat(settled(MAPS)).containsExactly("loose deleting of a");
    }

    @Test
    void orphansStayAndLoseTheReference() {
        family.map("c", family.map("b", family.map("a")));

        http.delete(MAPS + "/a?propagationPolicy=Orphan");

        assertThat(settled(MAPS)).containsExactly("b", "c of b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Background", "Foreground", "Orphan"})
    void oneOwnerOfSeveralKeepsIt(String policy) {
        family.map("shared", family.map("a"), family.map("b"));

        http.delete(MAPS + "/a?propagationPolicy=" + policy);
        assertThat(settled(MAPS)).containsExactly("b", "shared of b");

        http.delete(MAPS + "/b");
        assertThat(settled(MAPS)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/a?propagationPolicy=Background",
                "/a?propagationPolicy=Foreground",
                "?propagationPolicy=Foreground"
            })
    void aCycleStaysUntilOneOfItIsDeleted(String deletion) {
        family.setMetadata(MAPS + "/a", "ownerReferences: [" + family.map("c", family.map("b", family.map("a"))) + "]");
        assertThat(settled(MAPS)).hasSize(3);

        http.delete(MAPS + deletion);

        assertThat(settled(MAPS)).isEmpty();
    }

    @Test
    void anOwnerIsKnownByItsUidAndItsNamespace() {
        family.map("of-ghost", GHOST);
        family.map("of-namesake", family.map("a").replaceFirst("uid: '", "uid: 'x"));
        family.map("of-stranger", family.create(NAMESPACES + "/kube-public/configmaps", "", "far"));

        assertThat(settled(MAPS)).containsExactly("a");
    }

    @Test
    void anEventCanOwnButIsNeverCollected() {
        String events = NAMESPACES + "/default/events";
        family.map("a", family.create(events, "", "e", GHOST).replace("v1", "events.k8s.io/v1"));

        assertThat(settled(events)).containsExactly("e of ghost");
        assertThat(settled(MAPS)).containsExactly("a of e");
    }

    @Test
    void whatCannotBeLookedUpIsNotTakenForGone() {
        family.map("a", "{apiVersion: example.com/v1, kind: Widget, name: w, uid: '2'}", GHOST);
        family.create(ROLES, "", "role", GHOST);
        assertThat(settled(MAPS)).containsExactly("a of w of ghost");
        assertThat(settled(ROLES)).contains("role of ghost");

        http.post(Family.CRDS, Family.WIDGET_CRD);
        assertThat(settled(MAPS)).isEmpty();
    }

    /** The plugin runs between the collector's decision and its write, and adopts the object through a second server. */
    @Test
    void anAdoptionAtTheLastMomentIsNotLost() throws IOException {
        Store store = Store.inMemory();
        AtomicReference<Runnable> adoption = new AtomicReference<>();
        AdmissionPlugin.Validating adopter = new AdmissionPlugin.Validating() {
            @Override
            public String name() {
                return "adopter";
            }

            @Override
            public List<Problem> validate(Review review) {
                return List.of();
            }

            @Override
            public List<Problem> validateDeletion(Review review) {
                adoption.get().run();
                return List.of();
            }
        };
        try (ApplyServer plain = ApplyServer.builder().store(store).start();
                ApplyServer collecting = ApplyServer.builder()
                        .store(store)
                        .controllers()
                        .hooks(handler -> handler.admission(adopter))
                        .start()) {
            Family others = new Family(new Http(plain));
            String parent = others.map("parent");
            adoption.set(() -> others.setMetadata(MAPS + "/child", "ownerReferences: [" + parent + "]"));

            others.map("child", GHOST);
            collecting.awaitIdle();

            assertThat(others.states(MAPS)).containsExactly("child of parent", "parent");
        }
    }

    @Test
    void dependentsGoWithTheCrdOfTheirOwner() {
        http.post(Family.CRDS, Family.WIDGET_CRD);
        family.map("a", family.create(WIDGETS, WIDGET, "w"));

        http.delete(Family.CRDS + "/widgets.example.com");

        assertThat(settled(MAPS)).isEmpty();
    }

    @Test
    void aClaimAndItsVolumeStayWhileAPodUsesThem() {
        String claims = NAMESPACES + "/default/persistentvolumeclaims";
        String volumes = "/api/v1/persistentvolumes";
        String pods = NAMESPACES + "/default/pods";
        family.create(claims, CLAIM, "c");
        family.create(
                volumes,
                "spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /v}, claimRef: {namespace: default, name: c}},",
                "v");
        http.send("PATCH", volumes + "/v/status", Http.MERGE, "{status: {phase: Bound}}");
        family.create(
                pods,
                "spec: {nodeName: n1, containers: [{name: c, image: i}], volumes: [{name: v, persistentVolumeClaim: {claimName: c}}]},",
                "p");

        http.delete(claims);
        http.delete(volumes);
        assertThat(settled(claims)).containsExactly("c deleting");
        assertThat(settled(volumes)).containsExactly("v deleting");

        http.delete(pods + "/p?gracePeriodSeconds=0");
        assertThat(settled(claims)).isEmpty();
        assertThat(settled(volumes)).isEmpty();
    }

    @Test
    void aNamespaceWithAClaimGoes() {
        family.create(NAMESPACES, "", "team");
        family.create(NAMESPACES + "/team/persistentvolumeclaims", CLAIM, "c");

        http.delete(NAMESPACES + "/team");

        assertThat(settled(NAMESPACES)).noneMatch(namespace -> namespace.startsWith("team"));
    }

    @Test
    void everyNamespaceHasADefaultAccountAlsoRightAfterAReset(ApplyServer server) {
        String accounts = NAMESPACES + "/team/serviceaccounts";
        family.create(NAMESPACES, "", "team");
        assertThat(settled(accounts)).containsExactly("default");
        http.delete(accounts);
        assertThat(settled(accounts)).containsExactly("default");

        server.reset();

        assertThat(http.get(accounts).names()).isEmpty();
        assertThat(http.get("/api/v1/serviceaccounts").names()).hasSize(4);
    }

    private List<String> settled(String collection) {
        SERVER.awaitIdle();
        return family.states(collection);
    }
}
