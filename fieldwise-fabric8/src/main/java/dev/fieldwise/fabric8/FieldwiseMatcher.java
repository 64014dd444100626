package dev.fieldwise.fabric8;

import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import io.javaoperatorsdk.operator.api.config.ControllerConfiguration;
import io.javaoperatorsdk.operator.api.config.dependent.DependentResourceSpec;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResourceFactory;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.KubernetesDependentResource;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.KubernetesDependentResourceConfig;
import io.javaoperatorsdk.operator.processing.dependent.kubernetes.SSABasedGenericKubernetesResourceMatcher;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A matcher for the dependent resources of the Java Operator SDK, {@code io.javaoperatorsdk:operator-framework-core}. It
 * matches only if the SDK's apply would certainly change nothing. Otherwise it logs why, with no value of the object.
 *
 * <pre><code>
 * &#64;KubernetesDependent(matcher = FieldwiseMatcher.class)                        // for one resource
 * new Operator(it -&gt; it.withDependentResourceFactory(FieldwiseMatcher.everywhere())) // for all
 * </code></pre>
 *
 * <p>Where the class of a custom resource may hide a change, it reads the object from the cluster to find out.
 *
 * <p>The SDK asks a matcher only about what it applies. It updates a ConfigMap or a Secret instead, unless {@code useSSA} is set.
 */
public final class FieldwiseMatcher<R extends HasMetadata> extends SSABasedGenericKubernetesResourceMatcher<R> {
    private static final Logger LOG = LoggerFactory.getLogger(FieldwiseMatcher.class);

    /** The SDK makes a matcher for each resource, and they share schemas. A handler holds its client, so both are weak. */
    private static final Map<KubernetesClient, WeakReference<Fabric8Handler>> SHARED = new WeakHashMap<>();

    private final Function<KubernetesClient, Fabric8Handler> handlers;
    private final SettledObjects settled = new SettledObjects();

    /** With the schemas of the operator's cluster. */
    public FieldwiseMatcher() {
        Map<KubernetesClient, Fabric8Handler> inUse = new ConcurrentHashMap<>();
        handlers = client -> inUse.computeIfAbsent(client, FieldwiseMatcher::sharedHandler);
    }

    /** With a handler of one's own, as for other schemas or feature gates. */
    public FieldwiseMatcher(Fabric8Handler handler) {
        handlers = client -> handler;
    }

    /** Gives this matcher to each dependent resource of a workflow that the SDK manages, unless it names another. */
    public static DependentResourceFactory<?, ?> everywhere() {
        return new Factory(new FieldwiseMatcher<>());
    }

    /** The same with a handler of one's own. */
    public static DependentResourceFactory<?, ?> everywhere(Fabric8Handler handler) {
        return new Factory(new FieldwiseMatcher<>(handler));
    }

    /** Never throws: after any failure the answer is no, and the cluster decides. */
    @Override
    public boolean matches(R actual, R desired, Context<?> context) {
        try {
            Optional<String> reason = handlers.apply(context.getClient())
                    .whyApply(
                            actual,
                            desired,
                            context.getControllerConfiguration().fieldManager(),
                            settled,
                            () -> readInFull(actual, context.getClient()));
            if (reason.isPresent() && LOG.isInfoEnabled()) {
                LOG.info("{} needs an apply: {}", LogText.name(desired), LogText.withoutKeys(reason.get()));
            }
            return reason.isEmpty();
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            LOG.warn("{} cannot be previewed, so it needs an apply: {}", LogText.name(desired), LogText.of(e));
            return false;
        }
    }

    /** Without this, a class with a {@code boolean} or an empty list in an item of a list would be applied for ever. */
    private static Optional<GenericKubernetesResource> readInFull(HasMetadata actual, KubernetesClient client) {
        var all = client.genericKubernetesResources(ResourceDefinitionContext.fromResourceType(actual.getClass()));
        String namespace = actual.getMetadata().getNamespace();
        try {
            return Optional.ofNullable((namespace == null ? all : all.inNamespace(namespace))
                    .withName(actual.getMetadata().getName())
                    .get());
        } catch (KubernetesClientException soTheDoubtStays) {
            return Optional.empty();
        }
    }

    private static Fabric8Handler sharedHandler(KubernetesClient client) {
        synchronized (SHARED) {
            Fabric8Handler handler = Optional.ofNullable(SHARED.get(client))
                    .map(WeakReference::get)
                    .orElseGet(() -> Fabric8Handler.of(client, Fabric8Schemas.ofAnswering(client)));
            SHARED.put(client, new WeakReference<>(handler));
            return handler;
        }
    }

    @SuppressWarnings({"rawtypes", "unchecked"}) // as in the SDK's interface
    private record Factory(FieldwiseMatcher<?> matcher)
            implements DependentResourceFactory<ControllerConfiguration<?>, DependentResourceSpec> {
        @Override
        public void configure(
                DependentResource resource, DependentResourceSpec spec, ControllerConfiguration<?> controller) {
            Object given = controller.getConfigurationFor(spec);
            if (resource instanceof KubernetesDependentResource dependent
                    && given instanceof KubernetesDependentResourceConfig config
                    && config.getClass() == KubernetesDependentResourceConfig.class
                    && config.matcher().getClass() == SSABasedGenericKubernetesResourceMatcher.class) {
                dependent.configureWith(new KubernetesDependentResourceConfig(
                        config.useSSA(),
                        config.createResourceOnlyIfNotExistingWithSSA(),
                        config.informerConfig(),
                        matcher));
            } else {
                DependentResourceFactory.super.configure(resource, spec, controller);
            }
        }
    }
}
