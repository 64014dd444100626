package dev.fieldwise.fabric8;

import static dev.fieldwise.fabric8.Cluster.CLIENT;
import static dev.fieldwise.fabric8.Cluster.apply;
import static dev.fieldwise.fabric8.Cluster.deployment;
import static dev.fieldwise.fabric8.Cluster.model;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.fieldwise.handler.Preview;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.schema.Schemas;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespaced;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.client.CustomResource;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.NamespacedKubernetesClient;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Kind;
import io.fabric8.kubernetes.model.annotation.Version;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class Fabric8HandlerTest {
    private static final Fabric8Handler HANDLER = Fabric8Handler.of(CLIENT);

    @Group("example.com")
    @Version("v1")
    @Kind("Widget")
    public static class Forgetful extends CustomResource<Forgetful.Spec, Widget.Status> implements Namespaced {
        @JsonIgnoreProperties(ignoreUnknown = true)
        public record Spec(List<Forgetful.Route> routes, String color) {}

        @JsonIgnoreProperties(ignoreUnknown = true)
        public record Route(String path) {}
    }

    @Group("example.com")
    @Version("v1")
    @Kind("Widget")
    public static class Inventive extends CustomResource<Inventive.Spec, Widget.Status> implements Namespaced {
        public record Spec(List<Inventive.Route> routes) {}

        public record Route(String path, int weight) {}
    }

    @Group("example.com")
    @Version("v1")
    @Kind("Widget")
    public static class SizedWidget extends CustomResource<SizedWidget.Spec, Widget.Status> implements Namespaced {
        public record Spec(int size, String color) {}
    }

    static Stream<HasMetadata> configs() {
        return Stream.of(
                deployment(
                        "same",
                        "image: a, ports: [{containerPort: 80}], resources: {limits: {cpu: 0.5, memory: 1024Mi}}"),
                model(
                        "{apiVersion: v1, kind: Service, metadata: {name: same}, spec: {ports: [{port: 80, targetPort: http}]}}"),
                model("{apiVersion: v1, kind: ConfigMap, metadata: {name: same, namespace: default}, data: {a: ''}}"),
                model("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: same},"
                        + " rules: [{verbs: [get], apiGroups: [''], resources: [pods]}]}"),
                model("{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: same},"
                        + " spec: {podSelector: {}, ingress: [{}]}}"),
                model(
                        "{apiVersion: example.com/v1, kind: Widget, metadata: {name: generic}, spec: {hosts: [], price: 1.0}}",
                        GenericKubernetesResource.class),
                Widget.of("same", "ports: [{port: 80}], routes: [{path: /}], selector: {a: b}"),
                Widget.of("numbers", "serial: 9007199254740993, ratio: 0.1, price: '0.12345678901234567890123'"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("configs")
    void needsOneApplyAndNoSecond(HasMetadata config) {
        assertThat(HANDLER.preview(null, config, "me").needsApply()).isTrue();
        HasMetadata foreseen = HANDLER.forceApply(null, config, "me").object();
        HasMetadata live = apply(config, "me");

        assertThat(foreseen.getMetadata().getNamespace())
                .isEqualTo(live.getMetadata().getNamespace());
        assertThat(foreseen.getMetadata().getManagedFields().stream().map(entry -> entry.getFieldsV1()))
                .containsExactlyElementsOf(live.getMetadata().getManagedFields().stream()
                        .map(entry -> entry.getFieldsV1())
                        .toList());
        Preview preview = HANDLER.preview(live, config, "me");
        assertThat(preview.needsApply()).as(preview.reason()).isFalse();
    }

    @Test
    void sendsWhereABoundClientDoes() {
        KubernetesClient bound = CLIENT.adapt(NamespacedKubernetesClient.class).inNamespace("default");
        HasMetadata config = model("{apiVersion: v1, kind: ConfigMap, metadata: {name: bound, namespace: shop}}");

        assertThat(Fabric8Handler.of(bound)
                        .forceApply(null, config, "me")
                        .object()
                        .getMetadata()
                        .getNamespace())
                .isEqualTo(
                        bound.resource(config).serverSideApply().getMetadata().getNamespace())
                .isEqualTo("default");
    }

    @Test
    void tellsNumbersApartPastADouble() {
        Widget live = apply(Widget.of("serial", "serial: 9007199254740993"), "me");
        assertThat(HANDLER.preview(live, Widget.of("serial", "serial: 9007199254740992"), "me")
                        .fields())
                .containsExactly(FieldPath.of("spec", "serial"));
    }

    @Test
    void readsValuesAsTheServerReadsWhatIsSent() {
        GenericKubernetesResource object = new GenericKubernetesResource();
        object.setAdditionalProperty(
                "values",
                Arrays.asList(
                        1,
                        1.0,
                        0.1f,
                        1e10f,
                        (short) 3,
                        Long.MIN_VALUE,
                        BigInteger.valueOf(Long.MAX_VALUE),
                        BigInteger.TWO.pow(64),
                        new BigDecimal("9007199254740993"),
                        new BigDecimal("1.0"),
                        new BigDecimal("1E+3"),
                        Double.NaN,
                        new byte[] {1},
                        'c',
                        null));
        assertThat(new Trees(Cluster.MODELS).of(object).get("values").toString())
                .isEqualTo("[1,1.0,0.1,1.0E10,3,-9223372036854775808,9223372036854775807,1.8446744073709552E19,"
                        + "9007199254740993,1.0,1000.0,\"NaN\",\"AQ==\",\"c\",null]");
    }

    @Test
    void givesConflictsAsAResult() {
        Deployment live = apply(deployment("fought", "image: a"), "me");
        Deployment rival = deployment("fought", "image: b");
        FieldPath image = FieldPath.parse(".spec.template.spec.containers[name=\"app\"].image");

        Outcome.Conflicted<Deployment> refused = (Outcome.Conflicted<Deployment>) HANDLER.apply(live, rival, "rival");
        assertThat(refused.conflicts()).extracting(Conflict::path).containsExactly(image);
        Deployment taken = HANDLER.forceApply(live, rival, "rival").object();
        assertThat(HANDLER.owners(taken).of(image)).extracting(Owner::manager).containsExactly("rival");
        assertThat(rival).isEqualTo(deployment("fought", "image: b"));
    }

    @Test
    void extractsWhatAManagerOwns() {
        apply(Widget.of("shared", "ports: [{port: 80}], hosts: [a]"), "me");
        Widget live = apply(Widget.of("shared", "ports: [{port: 81, name: x}], hosts: [b]"), "other");

        Widget owned = HANDLER.extract(live, "other");
        assertThat(owned.getSpec().hosts()).containsExactly("b");
        assertThat(owned.getSpec().ports()).containsExactly(new Widget.Port(81, null, "x"));
        assertThat(HANDLER.preview(live, owned, "other").changesContent()).isFalse();
    }

    @Test
    void extractsNothingThatTheClassMadeUp() {
        apply(Widget.of("sized", "size: 3"), "other");
        SizedWidget live = as(apply(Widget.of("sized", "color: red"), "me"), SizedWidget.class);

        assertThatThrownBy(() -> HANDLER.extract(live, "me")).hasMessageContaining("cannot leave out .spec.size");
    }

    @Test
    void doubtsAFieldThatTheClassDropsFromAnAtomicList() {
        Forgetful live = as(apply(Widget.of("dropped", "routes: [{path: /, weight: 2}]"), "me"), Forgetful.class);
        Forgetful config = as(Widget.of("dropped", "routes: [{path: /}]"), Forgetful.class);

        assertThat(HANDLER.preview(live, config, "me").doubts())
                .containsExactly("Forgetful drops .spec.routes[*].weight, which may hide a change");
        assertReallyChanges(live, config);
    }

    @Test
    void doubtsAValueThatTheClassMayHaveMadeUp() {
        Inventive live = as(apply(Widget.of("made-up", "routes: [{path: /}]"), "me"), Inventive.class);
        Inventive config = as(Widget.of("made-up", "routes: [{path: /, weight: 0}]"), Inventive.class);

        assertThat(HANDLER.preview(live, config, "me").doubts())
                .containsExactly("Inventive fills in .spec.routes[*].weight, which may hide a change");
        assertReallyChanges(live, config);

        Inventive weighted = as(Widget.of("made-up", "routes: [{path: /, weight: 1}]"), Inventive.class);
        assertThat(HANDLER.preview(apply(weighted, "me"), weighted, "me").needsApply())
                .isFalse();
    }

    @Test
    void seesADroppedFieldByItsOwner() {
        Forgetful config = as(Widget.of("owned", "color: red"), Forgetful.class);
        Forgetful mine = as(apply(Widget.of("owned", "color: red, size: 1"), "me"), Forgetful.class);
        assertThat(HANDLER.preview(mine, config, "me").needsApply()).isTrue();

        apply(config, "me");
        Forgetful theirs = as(apply(Widget.of("owned", "size: 2"), "other"), Forgetful.class);
        assertThat(HANDLER.preview(theirs, config, "me").needsApply()).isFalse();
    }

    @Test
    void followsItsSettingsWithNoClient() {
        Deployment config = deployment("gated", "image: a");
        config.getSpec().getTemplate().getSpec().setHostnameOverride("web");
        Fabric8Handler stock = Fabric8Handler.of(Schemas.kubernetes());
        Fabric8Handler gated = stock.with(it -> it.featureGate("HostnameOverride", true));

        assertThat(Stream.of(stock, gated)
                        .map(handler -> handler.forceApply(null, config, "me").object()))
                .extracting(stored -> stored.getSpec().getTemplate().getSpec().getHostnameOverride())
                .containsExactly(null, "web");
    }

    @Test
    void keepsASecretOutOfAnOutcomesText() {
        Secret secret = model("{metadata: {name: key}, data: {a: aHVudGVy}}", Secret.class);
        assertThat(HANDLER.apply(null, secret, "me")).hasToString("Applied[Secret key, changed=true]");
    }

    private static void assertReallyChanges(HasMetadata live, HasMetadata config) {
        assertThat(apply(config, "me").getMetadata().getResourceVersion())
                .isNotEqualTo(live.getMetadata().getResourceVersion());
    }

    private static <T> T as(HasMetadata object, Class<T> type) {
        return Cluster.MODELS.convertValue(object, type);
    }
}
