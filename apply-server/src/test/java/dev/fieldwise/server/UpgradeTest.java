package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.server.store.Store;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The store holds what an earlier version accepted, and this one would not. */
@Timeout(60)
class UpgradeTest {
    private static final String SERVICES = "/api/v1/namespaces/default/services";

    private final Store store = Store.inMemory();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        core/services       | apiVersion: v1, kind: Service, spec: {clusterIP: 1.1.1.1, clusterIPs: [2.2.2.2, 3.3.3.3]},
        core/services       | apiVersion: v1, kind: Service, spec: {clusterIP: 10.96.0.9, ipFamilyPolicy: RequireDualStack},
        example.com/widgets | apiVersion: example.com/v1, kind: Widget,
        """)
    void anInvalidObjectLosesItsFinalizersOnlyOnceItIsDeleted(String resource, String members) throws IOException {
        storeCrd("widgets", "{type: object, x-kubernetes-validations: [{rule: 'false'}]}", "True");
        storeObject(resource, "old", members, "finalizers: [example.com/a, example.com/b]");
        String path = (resource.startsWith("core") ? SERVICES : Family.WIDGETS) + "/old";
        try (ApplyServer server = ApplyServer.builder().store(store).start()) {
            Family family = new Family(new Http(server));
            assertThat(family.http()
                            .send("PATCH", path, Http.MERGE, "{metadata: {finalizers: null}}")
                            .code())
                    .isEqualTo(422);

            family.http().delete(path).at("");
            family.setMetadata(path, "finalizers: [example.com/b]");
            family.release(path);
            assertThat(family.http().get(path).code()).isEqualTo(404);
        }
    }

    @Test
    void anInvalidDependentCanBeOrphaned() throws IOException {
        storeObject("core/configmaps", "owner", "apiVersion: v1, kind: ConfigMap,", "");
        storeObject(
                "core/configmaps",
                "invalid",
                "apiVersion: v1, kind: ConfigMap, data: {'bad key': x},",
                "ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: owner, uid: owner}]");
        try (ApplyServer server =
                ApplyServer.builder().store(store).controllers().start()) {
            Family family = new Family(new Http(server));
            family.http().delete(Http.MAPS + "/owner?propagationPolicy=Orphan").at("");
            server.awaitIdle();
            assertThat(family.states(Http.MAPS)).containsExactly("invalid");
        }
    }

    @Test
    void anOwnerIsFoundUnderEitherCrdOfItsKind() throws IOException {
        for (String plural : new String[] {"gadgets", "widgets"}) {
            storeCrd(plural, "{type: object}", "True");
            storeObject("example.com/" + plural, plural, Family.WIDGET, "");
        }
        for (String owner : new String[] {"gadgets", "gone", "widgets"}) {
            storeObject(
                    "core/configmaps",
                    "for-" + owner,
                    "apiVersion: v1, kind: ConfigMap,",
                    "ownerReferences: [{%s name: %s, uid: %s}]".formatted(Family.WIDGET, owner, owner));
        }
        try (ApplyServer server =
                ApplyServer.builder().store(store).controllers().start()) {
            assertThat(new Http(server).get(Http.MAPS).names()).containsExactly("for-gadgets", "for-widgets");
        }
    }

    @Test
    void aCrdIsServedWhateverConditionAClientGaveIt() throws IOException {
        storeCrd("widgets", "{type: object}", "False");
        storeObject("example.com/widgets", "old", Family.WIDGET, "");
        try (ApplyServer server = ApplyServer.builder().store(store).start()) {
            assertThat(new Http(server).get(Family.WIDGETS).names()).containsExactly("old");
        }
    }

    @Test
    void aCrdIsServedThoughItsPatternIsNowTooLarge() throws IOException {
        String pattern = "(?i)" + "\\pL".repeat(100);
        storeCrd("widgets", "{type: object, properties: {a: {type: string, pattern: '" + pattern + "'}}}", "True");
        storeObject("example.com/widgets", "old", Family.WIDGET, "");
        try (ApplyServer server = ApplyServer.builder().store(store).start()) {
            Http http = new Http(server);
            assertThat(http.get("/apis").code()).isEqualTo(200);
            assertThat(http.get(Family.WIDGETS).names()).containsExactly("old");

            http.delete(Family.CRDS + "/widgets.example.com").at("");
            assertThat(http.get(Family.CRDS).names()).isEmpty();
        }
    }

    private void storeCrd(String plural, String schema, String established) {
        ObjectNode crd = (ObjectNode)
                Http.yaml(Family.WIDGET_CRD.replace("widgets", plural).replace("{type: object}", schema));
        crd.putObject("status")
                .<ObjectNode>set("acceptedNames", crd.at("/spec/names"))
                .putArray("conditions")
                .addObject()
                .put("type", "Established")
                .put("status", established);
        put("apiextensions.k8s.io/customresourcedefinitions/" + plural + ".example.com", crd.toString());
    }

    /** Its uid is its name. */
    private void storeObject(String resource, String name, String members, String metadata) {
        String object =
                "{%s metadata: {name: %s, namespace: default, uid: %s, %s}}".formatted(members, name, name, metadata);
        put(resource + "/default/" + name, Http.yaml(object).toString());
    }

    private void put(String key, String value) {
        assertThat(store.compareAndSwap("/fieldwise/v1/" + key, Store.NONE, value))
                .isPresent();
    }
}
