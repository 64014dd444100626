package dev.fieldwise.junit;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.http.HttpClient;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/** The one client of a test class. It ignores {@code close()}, which an operator calls when it stops. */
final class SharedClient implements InvocationHandler, AutoCloseable {
    private final String kubeconfig;
    private final KubernetesClient proxy;
    private KubernetesClient real;
    private boolean isOver;

    SharedClient(String kubeconfig) {
        this.kubeconfig = kubeconfig;
        this.real = connect(kubeconfig);
        this.proxy = (KubernetesClient) Proxy.newProxyInstance(
                KubernetesClient.class.getClassLoader(), new Class<?>[] {KubernetesClient.class}, this);
    }

    KubernetesClient get() {
        return proxy;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object invoke(Object self, Method method, Object[] arguments) throws Throwable {
        try {
            return switch (method.getName()) {
                case "close" -> null;
                case "equals" -> self == arguments[0];
                case "hashCode" -> System.identityHashCode(self);
                default -> method.invoke(open(), arguments);
            };
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    @Override
    public synchronized void close() {
        isOver = true;
        real.close();
    }

    /** A client that was adapted from this one can still close their connections. */
    private synchronized KubernetesClient open() {
        if (!isOver && real.getHttpClient().isClosed()) {
            real = connect(kubeconfig);
        }
        return real;
    }

    /** This way of making a config reads no file, variable or property. The JVM's own proxy settings are turned off apart. */
    private static KubernetesClient connect(String kubeconfig) {
        Config config = Config.fromKubeconfig(kubeconfig);
        return new KubernetesClientBuilder()
                .withConfig(config)
                .withHttpClientBuilderConsumer(http -> http.proxyType(HttpClient.ProxyType.DIRECT))
                .build();
    }
}
