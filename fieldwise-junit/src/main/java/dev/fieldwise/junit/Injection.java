package dev.fieldwise.junit;

import dev.fieldwise.server.ApplyServer;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Hands a test its client and its server. */
final class Injection {
    /** A field that holds one of these may be set again, as a static one of a base class is for each subclass. */
    private static final Set<Object> INJECTED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private Injection() {}

    static boolean supports(Class<?> type) {
        return type == KubernetesClient.class || type == ApplyServer.class;
    }

    static Object valueOf(Class<?> type, TestCluster cluster) {
        Object value = type == ApplyServer.class ? cluster.server() : cluster.client();
        INJECTED.add(value);
        return value;
    }

    static void intoClass(Class<?> type, TestCluster cluster) {
        fill(type, null, cluster);
    }

    static void intoInstance(Object instance, TestCluster cluster) {
        fill(instance.getClass(), instance, cluster);
    }

    private static void fill(Class<?> type, @Nullable Object instance, TestCluster cluster) {
        Predicate<Field> isWanted = field -> supports(field.getType())
                && !Modifier.isFinal(field.getModifiers())
                && Modifier.isStatic(field.getModifiers()) == (instance == null);
        for (Field field : ReflectionSupport.findFields(type, isWanted, HierarchyTraversalMode.TOP_DOWN)) {
            try {
                field.setAccessible(true);
                Object held = field.get(instance);
                if (held == null || INJECTED.contains(held)) {
                    field.set(instance, valueOf(field.getType(), cluster));
                }
            } catch (IllegalAccessException e) {
                throw new ExtensionConfigurationException("cannot set " + field, e);
            }
        }
    }
}
