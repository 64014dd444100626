package dev.fieldwise.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.fabric8.Fabric8Handler;
import dev.fieldwise.fabric8.FieldwiseMatcher;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Schemas;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import io.javaoperatorsdk.operator.api.config.ControllerConfiguration;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.SSABasedGenericKubernetesResourceMatcher;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A controller's question, from fabric8's models as it has them, when the answer is no. */
@State(Scope.Thread)
public class WouldChangeBenchmark {
    private static final Fabric8Handler TYPED = Fabric8Handler.of(Schemas.kubernetes());
    private static final KubernetesSerialization MODELS = new KubernetesSerialization();

    /** All that the matcher asks of its context. */
    private static final Context<?> CONTEXT = answering(
            Context.class,
            Map.of(
                    "getClient", answering(KubernetesClient.class, Map.of("getKubernetesSerialization", MODELS)),
                    "getControllerConfiguration",
                            answering(ControllerConfiguration.class, Map.of("fieldManager", Case.MANAGER))));

    /** How the desired object spells a CPU request, which the server stores as the first. */
    @Param({"250m", "0.25"})
    public String cpu = "";

    private final FieldwiseMatcher<Deployment> matcher = new FieldwiseMatcher<>(TYPED);
    private long revision;
    private Deployment actual = new Deployment();
    private Deployment desired = MODELS.convertValue(Case.named("image").config(), Deployment.class);

    @Setup
    public void check() {
        JsonNode config = JsonText.parse(Case.named("noop").config().toString().replace("250m", cpu));
        actual = TYPED.forceApply(
                        MODELS.convertValue(Case.named("noop").live(), Deployment.class),
                        MODELS.convertValue(config, Deployment.class),
                        Case.MANAGER)
                .object();
        actual.getMetadata().setUid("a");
        Bench.check(fieldwise() && operatorSdk(), "a new image is a change");
        desired = MODELS.convertValue(config, Deployment.class);
        Bench.check(!fieldwise() && !operatorSdk(), "the same config is none");
    }

    /** Each call shows it a resource version that it has not seen. */
    @Benchmark
    public boolean fieldwise() {
        actual.getMetadata().setResourceVersion(Long.toString(++revision));
        return fieldwiseAgain();
    }

    @Benchmark
    public boolean fieldwiseAgain() {
        return !matcher.matches(actual, desired, CONTEXT);
    }

    @Benchmark
    public boolean operatorSdk() {
        return !SSABasedGenericKubernetesResourceMatcher.<Deployment>getInstance()
                .matches(actual, desired, CONTEXT);
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> answers.get(method.getName())));
    }
}
