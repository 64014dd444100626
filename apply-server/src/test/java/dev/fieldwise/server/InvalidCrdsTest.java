package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.server.store.Store;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** A CRD that no cluster takes cannot be created, but one that is there already is served. */
class InvalidCrdsTest {
    private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    private static final String WIDGETS = "/apis/example.com/v1/namespaces/default/ws";
    private static final String WIDGET = "{apiVersion: example.com/v1, kind: W, metadata: {name: a}, size: 3}";

    /** Its one field has no type. */
    private static final String CRD = """
            {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ws.example.com},
             spec: {group: example.com, scope: Namespaced, names: {kind: W, plural: ws}, versions: [
              {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {size: {minimum: 1}}}}}]}}""";

    @Test
    void oneThatAnEarlierReleaseStoredCanBeReadListedUsedAndDeleted() throws IOException {
        Store store = Store.inMemory();
        String metadata = "metadata: {creationTimestamp: '2025-01-01T00:00:00Z', finalizers: [example.com/keep], ";
        store.compareAndSwap(
                "/fieldwise/v1/apiextensions.k8s.io/customresourcedefinitions/ws.example.com",
                Store.NONE,
                Http.yaml(CRD.replace("metadata: {", metadata)).toString());
        try (ApplyServer server = ApplyServer.builder().store(store).start()) {
            Http http = new Http(server);

            assertThat(http.get(CRDS + "/ws.example.com").at("/spec/names/kind"))
                    .isEqualTo("W");
            assertThat(http.get(CRDS).names()).containsExactly("ws.example.com");
            assertThat(http.post(WIDGETS, WIDGET).at("/size")).isEqualTo("3");
            assertThat(http.delete(CRDS + "/ws.example.com").code()).isEqualTo(200);
            assertThat(http.send("PATCH", CRDS + "/ws.example.com", Http.MERGE, "{metadata: {finalizers: null}}")
                            .code())
                    .isEqualTo(200);
            assertThat(http.get(CRDS).names()).isEmpty();
            assertThat(http.post(CRDS, CRD).failure())
                    .isEqualTo("422 Invalid, FieldValueRequired spec.validation.openAPIV3Schema.properties[size].type");
        }
    }

    @Test
    void oneThatIsGivenAtTheStartIsServed() throws IOException {
        try (ApplyServer server = ApplyServer.builder().crd(Http.yaml(CRD)).start()) {
            assertThat(new Http(server).post(WIDGETS, WIDGET).at("/size")).isEqualTo("3");
        }
    }

    @Test
    void whereFaultsAreWarningsOnlyWhatCannotBeServedIsRefused() throws IOException {
        try (ApplyServer server = ApplyServer.builder()
                .hooks(ApplyHandlerBuilder::validationAsWarnings)
                .start()) {
            Http http = new Http(server);

            assertThat(http.post(CRDS, CRD.replace("name: ws.", "name: vs.")).code())
                    .isEqualTo(422);
            assertThat(http.post(CRDS, CRD.replace("minimum: 1", "type: size")).code())
                    .isEqualTo(422);
            assertThat(http.post(CRDS, CRD).warnings())
                    .singleElement()
                    .asString()
                    .contains("size.type");
            assertThat(http.send("PATCH", CRDS + "/ws.example.com", Http.MERGE, "{spec: {scope: Cluster}}")
                            .code())
                    .isEqualTo(422);
        }
    }
}
