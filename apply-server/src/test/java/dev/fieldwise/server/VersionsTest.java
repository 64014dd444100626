package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.handler.AdmissionPlugin.Review;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each custom kind has a {@code count} in v1beta1 and a {@code size} in v1. Only a Flock has a converter. */
@Timeout(60)
class VersionsTest {
    private static final List<AdmissionPlugin.Review> REVIEWS = new CopyOnWriteArrayList<>();

    @RegisterExtension
    static final ApplyServerExtension SERVER = new ApplyServerExtension(ApplyServer.builder()
            .hooks(handler -> handler.admission(new Floor("floor"))
                    .admission(new Ceiling("ceiling"))
                    .converter("example.com", "Flock", VersionsTest::convert)));

    private final Http http = new Http(SERVER);

    private record Floor(String name) implements AdmissionPlugin.Mutating {
        @Override
        public void mutate(Review review) {
            if (review.object().path("size").asInt(1) < 1) {
                review.object().put("size", 1);
            }
        }
    }

    private record Ceiling(String name) implements AdmissionPlugin.Validating {
        @Override
        public List<Problem> validate(Review review) {
            REVIEWS.add(review);
            return review.object().path("size").asInt() > 9
                    ? List.of(new Problem(FieldPath.of("size"), "at most 9"))
                    : List.of();
        }

        @Override
        public List<Problem> validateDeletion(Review review) {
            return validate(review);
        }
    }

    private static ObjectNode convert(ObjectNode flock, String apiVersion) {
        boolean up = apiVersion.endsWith("/v1");
        JsonNode number = flock.remove(up ? "count" : "size");
        return number == null ? flock : flock.set(up ? "size" : "count", number);
    }

    @Test
    void withNoConverterOnlyTheStoredVersionIsWrittenAndRead() {
        define("Herd", "Webhook");
        Http.Answer refused = create("Herd", "v1beta1", "count: 3");
        assertThat(refused.code()).isEqualTo(500);
        assertThat(refused.body().path("message").asText()).containsIgnoringCase("converter");

        var events = http.watch(path("Herd", "v1beta1") + "?watch=1");
        assertThat(create("Herd", "v1", "size: 3").code()).isEqualTo(201);
        assertThat(events.next()).isEqualTo("ERROR 500");
        assertThat(http.watch(path("Herd", "v1beta1") + "?watch=1").next()).isEqualTo("ERROR 500");
        assertThat(http.get(path("Herd", "v1beta1") + "/a").code()).isEqualTo(500);
        assertThat(http.get(path("Herd", "v1beta1")).code()).isEqualTo(500);
        assertThat(http.delete(path("Herd", "v1beta1")).code()).isEqualTo(200);
        assertThat(http.get(path("Herd", "v1")).names()).isEmpty();
    }

    @Test
    void anObjectThatWasRelabelledEarlierCanBeReadAndDeleted() {
        define("Herd", "None");
        create("Herd", "v1beta1", "count: 3");
        patch(path("Herd", "v1beta1") + "/a", "metadata: {finalizers: [example.com/a]}");
        define("Herd", "Webhook");

        assertThat(http.get(path("Herd", "v1")).names()).containsExactly("a");
        assertThat(http.delete(path("Herd", "v1beta1") + "/a")
                        .body()
                        .path("kind")
                        .asText())
                .isEqualTo("Status");
        patch(path("Herd", "v1") + "/a", "metadata: {finalizers: null}");
        assertThat(http.get(path("Herd", "v1")).names()).isEmpty();
    }

    @Test
    void noVersionGetsPastAPlugin() {
        define("Flock", "Webhook");
        assertThat(create("Flock", "v1beta1", "count: 10").code()).isEqualTo(403);
        assertThat(create("Flock", "v1beta1", "count: 0").body().path("count").asInt())
                .isEqualTo(1);
        assertThat(http.get(path("Flock", "v1") + "/a").body().path("size").asInt())
                .isEqualTo(1);
    }

    @Test
    void theOldObjectHasTheFieldsThatTheClientsVersionLacks() {
        define("Herd", "None");
        create("Herd", "v1", "size: 3");
        REVIEWS.clear();
        patch(path("Herd", "v1beta1") + "/a", "metadata: {labels: {a: b}}");
        assertThat(REVIEWS).map(review -> review.old().path("size").asInt()).containsExactly(3);
    }

    @Test
    void anAutoscalerIsAlwaysShownInV2() {
        String path = "/apis/autoscaling/v1/namespaces/default/horizontalpodautoscalers";
        REVIEWS.clear();
        http.post(
                        path,
                        "{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: a},"
                                + " spec: {maxReplicas: 2, targetCPUUtilizationPercentage: 7, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}}")
                .at("");
        patch(path + "/a/status", "status: {currentReplicas: 1}");
        http.delete(path + "/a").at("");
        assertThat(shown("/spec/metrics/0/resource/target/averageUtilization"))
                .hasSize(5)
                .containsOnly("autoscaling/v2 7");
    }

    @Test
    void anEventIsAlwaysShownInTheCoreGroup() {
        String path = "/apis/events.k8s.io/v1/namespaces/default/events";
        REVIEWS.clear();
        http.post(
                        path,
                        "{apiVersion: events.k8s.io/v1, kind: Event, metadata: {name: a}, note: hello, type: Normal, action: Do, reason: Done,"
                                + " eventTime: '2025-01-01T00:00:00.000000Z', reportingController: example.com/a, reportingInstance: a, regarding: {namespace: default}}")
                .at("");
        patch(path + "/a", "metadata: {labels: {a: b}}");
        http.delete(path + "/a").at("");
        assertThat(shown("/message")).hasSize(5).containsOnly("v1 hello");
    }

    /** The version and one value of every object and old object that was reviewed. */
    private static List<String> shown(String pointer) {
        return REVIEWS.stream()
                .flatMap(review -> Stream.concat(Stream.of(review.object()), Stream.ofNullable(review.old())))
                .map(object -> object.path("apiVersion").asText() + " "
                        + object.at(pointer).asText())
                .toList();
    }

    /** The server never calls the webhook. */
    private void define(String kind, String strategy) {
        String plural = kind.toLowerCase(Locale.ROOT) + "s";
        String webhook =
                ", webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: default, name: none}}}";
        http.send(
                        "PATCH",
                        "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/" + plural
                                + ".example.com?fieldManager=test",
                        "application/apply-patch+yaml",
                        """
                {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %s.example.com}, spec: {
                  group: example.com, scope: Cluster, names: {kind: %s, plural: %1$s}, conversion: {strategy: %s}, versions: [
                    {name: v1beta1, served: true, storage: false, schema: {openAPIV3Schema: {type: object, properties: {count: {type: integer}}}}},
                    {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer}}}}}]}}
                """.formatted(plural, kind, strategy + (strategy.equals("Webhook") ? webhook : "")))
                .at("");
    }

    private Http.Answer create(String kind, String version, String members) {
        return http.post(
                path(kind, version),
                "{apiVersion: example.com/%s, kind: %s, metadata: {name: a}, %s}".formatted(version, kind, members));
    }

    private void patch(String path, String members) {
        http.send("PATCH", path, Http.MERGE, "{" + members + "}").at("");
    }

    private static String path(String kind, String version) {
        return "/apis/example.com/" + version + "/" + kind.toLowerCase(Locale.ROOT) + "s";
    }
}
