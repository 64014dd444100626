package dev.fieldwise.fabric8;

import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The namespace of a client.
 *
 * @param isBound whether it sends every object there, as after {@code inNamespace}, and not only one that names none
 */
record ClientNamespace(@Nullable String name, boolean isBound) {
    static final ClientNamespace NONE = new ClientNamespace(null, false);

    /** A client does not say whether it is bound, but shows it in the object that it is ready to send. */
    static ClientNamespace of(KubernetesClient client) {
        String name = client.getNamespace();
        if (name == null || name.isEmpty()) {
            return NONE;
        }
        ConfigMap elsewhere = new ConfigMap();
        elsewhere.setMetadata(new ObjectMetaBuilder()
                .withName("any")
                .withNamespace("not-" + name)
                .build());
        return new ClientNamespace(
                name,
                name.equals(client.resource(elsewhere).item().getMetadata().getNamespace()));
    }

    /** Where an object goes, given its own namespace or the empty string. */
    String destination(String own, @Nullable HasMetadata live) {
        if (name != null && (isBound || own.isEmpty())) {
            return name;
        }
        return own.isEmpty() && live != null && live.getMetadata() != null
                ? Objects.toString(live.getMetadata().getNamespace(), "")
                : own;
    }
}
