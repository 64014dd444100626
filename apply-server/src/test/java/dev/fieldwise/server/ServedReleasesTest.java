package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.Schemas;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A server of another release than the default. */
class ServedReleasesTest {
    private static final String PODS = "/api/v1/namespaces/default/pods";
    private static final String POD =
            "{metadata: {name: p}, spec: {hostnameOverride: h, containers: [{name: c, image: i}]}}";

    @Test
    void twoReleasesAreServedSideBySide() throws IOException {
        try (ApplyServer old = ApplyServer.builder()
                        .kubernetesVersion("1.32")
                        .schemas(Schemas.kubernetes())
                        .start();
                ApplyServer recent = ApplyServer.builder()
                        .schemas(Schemas.kubernetes("1.37"))
                        .start()) {
            assertThat(new Http(old).get("/version").at("/minor")).isEqualTo("32");
            assertThat(new Http(recent).get("/version").at("/minor")).isEqualTo("37");
            assertThat(new Http(old).post(PODS, POD).at("/spec/hostnameOverride"))
                    .isEmpty();
            assertThat(new Http(recent).post(PODS, POD).at("/spec/hostnameOverride"))
                    .isEqualTo("h");
            assertThat(resources(old, "/api/v1")).doesNotContain("pods/resize");
            assertThat(resources(old, "/apis/networking.k8s.io/v1"))
                    .contains("ingresses")
                    .doesNotContain("servicecidrs");
            assertThat(resources(recent, "/apis/certificates.k8s.io/v1")).contains("clustertrustbundles");
            assertThat(inProtobuf(old, PODS)).isEqualTo(200);
            assertThat(inProtobuf(recent, PODS)).isEqualTo(200);
        }
    }

    @Test
    void aGateDecidesWhatIsServed() throws IOException {
        try (ApplyServer resizing = ApplyServer.builder()
                        .kubernetesVersion("1.32")
                        .hooks(handler -> handler.featureGate("InPlacePodVerticalScaling", true))
                        .start();
                ApplyServer noPolicies = ApplyServer.builder()
                        .kubernetesVersion("1.36")
                        .hooks(handler -> handler.featureGate("MutatingAdmissionPolicy", false))
                        .start()) {
            assertThat(resources(resizing, "/api/v1")).contains("pods/resize");
            assertThat(resources(noPolicies, "/apis/admissionregistration.k8s.io/v1"))
                    .contains("validatingadmissionpolicies")
                    .doesNotContain("mutatingadmissionpolicies");
        }
    }

    @Test
    void aNewKindIsSentInProtobufAndAFieldWithNoNumberIsNeverLeftOut() throws IOException {
        String bundles = "/apis/certificates.k8s.io/v1/clustertrustbundles";
        try (ApplyServer server =
                ApplyServer.builder().kubernetesVersion("1.37").start()) {
            Http http = new Http(server);
            http.post(bundles, "{metadata: {name: 'example.com:signer:a'}, spec: {trustBundle: pem}}")
                    .at("");
            http.post("/api/v1/nodes", "{metadata: {name: node}, status: {nodeInfo: {runningInUserNamespace: true}}}")
                    .at("");

            assertThat(inProtobuf(server, bundles)).isEqualTo(200);
            assertThat(inProtobuf(server, "/api/v1/nodes/node")).isEqualTo(406);
        }
    }

    private static List<String> resources(ApplyServer server, String groupVersion) {
        JsonNode resources = new Http(server).get(groupVersion).body().path("resources");
        return resources.findValuesAsText("name");
    }

    private static int inProtobuf(ApplyServer server, String path) {
        Http http = new Http(server).withHeaders("Accept", "application/vnd.kubernetes.protobuf");
        return http.client()
                .sendAsync(http.request(path).build(), HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode();
    }
}
