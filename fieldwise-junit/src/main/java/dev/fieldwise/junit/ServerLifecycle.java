package dev.fieldwise.junit;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestInstanceFactoryContext;
import org.junit.jupiter.api.extension.TestInstancePostProcessor;
import org.junit.jupiter.api.extension.TestInstancePreConstructCallback;
import org.junit.jupiter.api.extension.TestWatcher;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.opentest4j.TestAbortedException;

/** Starts, injects, resets and stops the server of {@link WithApplyServer}. */
final class ServerLifecycle
        implements ExecutionCondition,
                BeforeAllCallback,
                TestExecutionExceptionHandler,
                LifecycleMethodExecutionExceptionHandler,
                TestInstancePreConstructCallback,
                TestInstancePostProcessor,
                BeforeEachCallback,
                AfterEachCallback,
                TestWatcher,
                AfterAllCallback,
                ParameterResolver {
    /** A field that holds one of these may be set again, as a static one of a base class is for each subclass. */
    private static final Set<Object> INJECTED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(ServerLifecycle.class);

    /** A condition comes before Quarkus starts the application. */
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        boolean isQuarkus = context.getTestClass().stream()
                .flatMap(type -> AnnotationSupport.findRepeatableAnnotations(type, ExtendWith.class).stream())
                .flatMap(extensions -> Stream.of(extensions.value()))
                .anyMatch(extension ->
                        extension.getName().matches("io\\.quarkus\\.test\\.junit\\.Quarkus\\w*TestExtension"));
        if (isQuarkus) {
            throw new ExtensionConfigurationException(
                    "@WithApplyServer cannot reach the client that Quarkus makes, so the operator would go to the cluster of your kubeconfig. Start the server in a QuarkusTestResourceLifecycleManager, as docs/server/frameworks.md shows");
        }
        return ConditionEvaluationResult.enabled("it is no Quarkus test");
    }

    /** An operator that lacks a permission only logs that, and its test then times out. */
    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        String refusals = running(context).stream()
                .map(cluster -> Observed.of(cluster.server()).refusals())
                .collect(joining());
        throw refusals.isEmpty() || failure instanceof TestAbortedException
                ? failure
                : new AssertionError(refusals + "\n" + failure.getMessage(), failure);
    }

    @Override
    public void handleBeforeAllMethodExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        handleTestExecutionException(context, failure);
    }

    @Override
    public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        handleTestExecutionException(context, failure);
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        TestCluster cluster = clusterOf(context);
        running(context).forEach(each -> each.resets().endSetUp());
        cluster.resets().enter(context.getUniqueId());
        inject(context);
    }

    /** What a constructor creates for one test is that test's. */
    @Override
    public void preConstructTestInstance(TestInstanceFactoryContext factory, ExtensionContext context) {
        running(context).forEach(cluster -> cluster.resets().endSetUp());
    }

    @Override
    public void postProcessTestInstance(Object instance, ExtensionContext context) {
        fill(instance.getClass(), instance, clusterOf(context));
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        if (clusterOf(context).resets().areOn()
                && context.getExecutionMode() == ExecutionMode.CONCURRENT
                && isParallel(context)) {
            throw new ExtensionConfigurationException(
                    "tests that run in parallel would reset each other's server: remove"
                            + " @Execution(CONCURRENT), or use @WithApplyServer(reset = false)");
        }
        running(context).forEach(cluster -> cluster.resets().endSetUp());
        inject(context);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        running(context).forEach(cluster -> cluster.resets().reset());
    }

    /** Its constructor has run. */
    @Override
    public void testDisabled(ExtensionContext context, Optional<String> reason) {
        afterEach(context);
    }

    @Override
    public void afterAll(ExtensionContext context) {
        TestCluster own = context.getStore(NAMESPACE).remove(context.getUniqueId(), TestCluster.class);
        if (own != null) {
            own.close();
        }
        running(context).forEach(cluster -> cluster.resets().leave(context.getUniqueId()));
        context.getParent().filter(outer -> !running(outer).isEmpty()).ifPresent(ServerLifecycle::inject);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return isInjectable(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return valueOf(
                parameter.getParameter().getType(),
                parameter.findAnnotation(AsServiceAccount.class).orElse(null),
                clusterOf(context));
    }

    /** The outer instances too, so that their {@code @BeforeEach} prepares the server that the test will use. */
    private static void inject(ExtensionContext context) {
        TestCluster cluster = clusterOf(context);
        outwards(context).flatMap(each -> each.getTestClass().stream()).forEach(type -> fill(type, null, cluster));
        context.getTestInstances()
                .ifPresent(
                        all -> all.getAllInstances().forEach(instance -> fill(instance.getClass(), instance, cluster)));
    }

    /** It starts on first use, which with {@code PER_CLASS} is before {@link #beforeAll}. */
    private static TestCluster clusterOf(ExtensionContext context) {
        ExtensionContext owner = outwards(context)
                .filter(each -> !each.getTestClass().equals(each.getParent().flatMap(ExtensionContext::getTestClass)))
                .filter(each -> settingsOf(each).isPresent())
                .findFirst()
                .orElseThrow();
        return startedFor(owner).orElseGet(() -> {
            TestCluster started = TestCluster.start(settingsOf(owner).orElseThrow(), owner.getRequiredTestClass());
            owner.getStore(NAMESPACE).put(owner.getUniqueId(), started);
            return started;
        });
    }

    private static Optional<WithApplyServer> settingsOf(ExtensionContext context) {
        return AnnotationSupport.findAnnotation(context.getTestClass(), WithApplyServer.class);
    }

    /** The servers of this class and of those around it. */
    private static List<TestCluster> running(ExtensionContext context) {
        return outwards(context).flatMap(each -> startedFor(each).stream()).toList();
    }

    private static Optional<TestCluster> startedFor(ExtensionContext context) {
        return Optional.ofNullable(context.getStore(NAMESPACE).get(context.getUniqueId(), TestCluster.class));
    }

    private static Stream<ExtensionContext> outwards(ExtensionContext context) {
        return Stream.concat(Stream.of(context), context.getParent().stream().flatMap(ServerLifecycle::outwards));
    }

    private static boolean isParallel(ExtensionContext context) {
        return context.getConfigurationParameter("junit.jupiter.execution.parallel.enabled", Boolean::parseBoolean)
                .orElse(false);
    }

    private static boolean isInjectable(Class<?> type) {
        return type == KubernetesClient.class || type == ApplyServer.class;
    }

    private static Object valueOf(Class<?> type, @Nullable AsServiceAccount as, TestCluster cluster) {
        Object value = type == ApplyServer.class ? cluster.server() : cluster.client(as);
        INJECTED.add(value);
        return value;
    }

    /** With no instance, it sets the static fields. */
    private static void fill(Class<?> type, @Nullable Object instance, TestCluster cluster) {
        Predicate<Field> isWanted = field -> isInjectable(field.getType())
                && !Modifier.isFinal(field.getModifiers())
                && Modifier.isStatic(field.getModifiers()) == (instance == null);
        for (Field field : ReflectionSupport.findFields(type, isWanted, HierarchyTraversalMode.TOP_DOWN)) {
            try {
                field.setAccessible(true);
                Object held = field.get(instance);
                if (held == null || INJECTED.contains(held)) {
                    field.set(instance, valueOf(field.getType(), field.getAnnotation(AsServiceAccount.class), cluster));
                }
            } catch (IllegalAccessException e) {
                throw new ExtensionConfigurationException("cannot set " + field, e);
            }
        }
    }
}
