package dev.fieldwise.fabric8;

import static dev.fieldwise.fabric8.Cluster.CLIENT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.fabric8.Fabric8HandlerTest.Inventive;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.config.informer.Informer;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.ControllerConfiguration;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import io.javaoperatorsdk.operator.api.reconciler.UpdateControl;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.BooleanWithUndefined;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.CRUDKubernetesDependentResource;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.CRUDNoGCKubernetesDependentResource;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.KubernetesDependent;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class FieldwiseMatcherTest {
    private static final Queue<String> UPDATES = new ConcurrentLinkedQueue<>();

    public static class Web extends CRUDKubernetesDependentResource<Deployment, Widget> {
        @Override
        protected Deployment desired(Widget widget, Context<Widget> context) {
            Deployment web = Cluster.deployment(
                    "operated",
                    "image: " + widget.getSpec().color()
                            + ", env: [{name: A, value: ''}], resources: {limits: {cpu: 0.5}}");
            web.getMetadata().setNamespace("operated");
            return web;
        }

        @Override
        public Deployment update(Deployment actual, Deployment desired, Widget widget, Context<Widget> context) {
            UPDATES.add("Deployment");
            return super.update(actual, desired, widget, context);
        }
    }

    @KubernetesDependent(matcher = FieldwiseMatcher.class, useSSA = BooleanWithUndefined.TRUE)
    public static class Key extends CRUDNoGCKubernetesDependentResource<Secret, Widget> {
        @Override
        protected Secret desired(Widget widget, Context<Widget> context) {
            return Cluster.model("{metadata: {name: key, namespace: operated}, data: {a: aHVudGVy}}", Secret.class);
        }

        @Override
        public Secret update(Secret actual, Secret desired, Widget widget, Context<Widget> context) {
            UPDATES.add("Secret");
            return super.update(actual, desired, widget, context);
        }
    }

    @Workflow(dependents = {@Dependent(type = Web.class), @Dependent(type = Key.class)})
    @ControllerConfiguration(fieldManager = "widgets", informer = @Informer(namespaces = "operated"))
    public static class Widgets implements Reconciler<Widget> {
        final BlockingQueue<Context<Widget>> rounds = new LinkedBlockingQueue<>();

        @Override
        public UpdateControl<Widget> reconcile(Widget widget, Context<Widget> context) {
            rounds.add(context);
            return UpdateControl.noUpdate();
        }
    }

    private static final Widgets WIDGETS = new Widgets();
    private static final Operator OPERATOR = new Operator(it -> it.withKubernetesClient(CLIENT)
            .withCloseClientOnStop(false)
            .withDependentResourceFactory(FieldwiseMatcher.everywhere()));

    @BeforeAll
    static void start() {
        Cluster.apply(Cluster.model("{apiVersion: v1, kind: Namespace, metadata: {name: operated}}"), "test");
        OPERATOR.register(WIDGETS);
        OPERATOR.start();
    }

    @AfterAll
    static void stop() {
        OPERATOR.stop();
    }

    @Test
    void appliesOnlyWhatHasChangedOrDrifted() throws InterruptedException {
        reconcile("color: a, size: 1");
        UPDATES.clear();
        reconcile("color: a, size: 2");
        web().patch(PatchContext.of(PatchType.JSON_MERGE), "{\"spec\": {\"replicas\": 3}}");
        reconcile("color: a, size: 3");
        assertThat(UPDATES).isEmpty();

        reconcile("color: b, size: 3");
        assertThat(image(web().get())).isEqualTo("b");
        Deployment drifted = Cluster.deployment("operated", "image: drifted");
        drifted.getMetadata().setNamespace("operated");
        Cluster.apply(drifted, "intruder");
        web().waitUntilCondition(live -> image(live).equals("b"), 30, TimeUnit.SECONDS);
        reconcile("color: b, size: 4");
        assertThat(UPDATES).containsExactly("Deployment", "Deployment");

        // The SDK copies this annotation into the desired object, so one apply comes to share it.
        web().patch(
                        PatchContext.of(PatchType.JSON_MERGE),
                        "{\"metadata\": {\"annotations\": {\"javaoperatorsdk.io/previous\": \"x\"}}}");
        web().waitUntilCondition(
                        live -> live.getMetadata().getManagedFields().stream()
                                .anyMatch(entry -> entry.getManager().equals("widgets")
                                        && entry.toString().contains("previous")),
                        30,
                        TimeUnit.SECONDS);
        reconcile("color: b, size: 5");
        reconcile("color: b, size: 6");
        assertThat(UPDATES).containsExactly("Deployment", "Deployment", "Deployment");
    }

    @Test
    void logsFieldsButNoValuesAndNeverThrows() throws InterruptedException {
        Context<Widget> context = reconcile("color: a, size: 9");
        FieldwiseMatcher<HasMetadata> matcher = new FieldwiseMatcher<>();
        Deployment config = Cluster.deployment("logged", "image: a");
        Deployment live = Cluster.apply(config, "widgets");
        Deployment changed = Cluster.deployment("logged", "image: hunter, env: [{name: 'hunter\"]hunter'}]");
        changed.getMetadata().setFinalizers(List.of("example.com/hunter"));
        changed.getMetadata().setLabels(Map.of("example.com/tier", "hunter"));
        Deployment refused = Cluster.deployment("logged", "image: a, imagePullPolicy: hunter");
        Deployment unwritable = Cluster.deployment("logged", "image: a");
        unwritable.setAdditionalProperty("self", new Unwritable());

        PrintStream original = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            assertThat(matcher.matches(live, config, context)).isTrue();
            assertThat(Stream.of(changed, refused, unwritable, new Deployment(), null))
                    .noneMatch(desired -> matcher.matches(live, desired, context));
        } finally {
            System.setErr(original);
        }
        assertThat(log.toString(UTF_8))
                .contains("Deployment logged needs an apply", ".containers[*].image", ".containers[*].imagePullPolicy")
                .doesNotContain("hunter");
    }

    @Test
    void asksTheClusterWhatAClassMayHide() throws InterruptedException {
        Context<Widget> context = reconcile("color: a, size: 8");
        FieldwiseMatcher<Inventive> matcher = new FieldwiseMatcher<>();
        Inventive desired =
                Cluster.model("{metadata: {name: zero}, spec: {routes: [{path: /, weight: 0}]}}", Inventive.class);
        Cluster.apply(Widget.of("zero", "routes: [{path: /}]"), "widgets");

        assertThat(matcher.matches(CLIENT.resource(desired).get(), desired, context))
                .isFalse();
        Inventive applied = Cluster.apply(desired, "widgets");
        assertThat(matcher.matches(applied, desired, context)).isTrue();
        CLIENT.resource(desired).delete();
        assertThat(matcher.matches(applied, desired, context)).isFalse();
    }

    @Test
    void hidesKeysAndSetMembersButNotNames() {
        assertThat(LogText.withoutKeys(".a[\"x.y\"][2].b[=[\"v\",\"]\\\"v\"]], .c[\"k.1\"=\"v\",n=1].d; .e[=\"v"))
                .isEqualTo(".a[\"x.y\"][2].b[*], .c[*].d; .e[*]");
    }

    public static class Unwritable {
        public String getValue() {
            throw new IllegalStateException("hunter");
        }
    }

    private static Context<Widget> reconcile(String spec) throws InterruptedException {
        Widget widget = Widget.of("operated", spec);
        widget.getMetadata().setNamespace("operated");
        Cluster.apply(widget, "test");
        while (true) {
            Context<Widget> round = WIDGETS.rounds.poll(30, TimeUnit.SECONDS);
            assertThat(round).isNotNull();
            if (round.getPrimaryResource().getSpec().equals(widget.getSpec())) {
                return round;
            }
        }
    }

    private static Resource<Deployment> web() {
        return CLIENT.apps().deployments().inNamespace("operated").withName("operated");
    }

    private static String image(Deployment web) {
        return web.getSpec().getTemplate().getSpec().getContainers().get(0).getImage();
    }
}
