package dev.fieldwise.junit;

import dev.fieldwise.server.ApplyServerBuilder;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Gives a JUnit Jupiter test class an API server of its own, with controllers on.
 *
 * <pre><code>
 * &#64;WithApplyServer(crds = Greeting.class)
 * class GreetingTest {
 *     &#64;Test
 *     void greets(KubernetesClient client, ApplyServer server) {}
 * }
 * </code></pre>
 *
 * <p>A {@code KubernetesClient} or an {@code ApplyServer} is injected as a parameter of a test, a lifecycle method or a
 * constructor, and into each field, static or not, that is neither final nor set by other code. The client knows only this
 * server, whatever the environment says. It is closed after the class, and ignores {@code close()} until then.
 *
 * <p>The annotation is inherited, and can be put on another annotation. A {@code @Nested} class shares the server, unless it has
 * an annotation of its own. The tests of a class run one at a time.
 */
@Documented
@Inherited
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(ServerLifecycle.class)
@Execution(ExecutionMode.SAME_THREAD)
public @interface WithApplyServer {
    /**
     * Custom resource classes to make CRDs of. Those of one kind become its versions. This needs
     * {@code io.fabric8:crd-generator-api-v2}.
     */
    Class<? extends HasMetadata>[] crds() default {};

    /**
     * YAML or JSON files of CRDs. Each is looked for as a path, then as a resource beside the test class, and then from the root of
     * the class path.
     */
    String[] crdFiles() default {};

    /** Files with roles and bindings, as paths or resources, for {@link AsServiceAccount}. Their other objects are passed over. */
    String[] rbac() default {};

    /** Classes with a constructor without parameters, which set whatever else the builder has, such as hooks or a port. */
    Class<? extends Consumer<ApplyServerBuilder>>[] setUp() default {};

    /** The release of Kubernetes to serve, from 1.32 to 1.37. The default is 1.34. */
    String kubernetesVersion() default "";

    /** Whether Deployments, StatefulSets, DaemonSets and Jobs are marked as rolled out, with no Pods. */
    boolean readyWorkloads() default false;

    /**
     * Whether each test's writes are undone after it. Every object is then as {@code @BeforeAll} left it, but for a newer resource
     * version, and watches see the changes. A reconcile that is still running is waited for, and its writes are undone too.
     * Only without resets may {@code @Execution(CONCURRENT)} run tests in parallel.
     */
    boolean reset() default true;
}
