package dev.fieldwise.junit;

import static dev.fieldwise.junit.ApplyServerAssert.assertThatServer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.ApplyServerBuilder;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.io.IOException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Hooks and assertions go together, and a missing permission is named. */
class SetUpsTest {
    static final class Labelling implements Consumer<ApplyServerBuilder>, AdmissionPlugin.Mutating {
        @Override
        public void accept(ApplyServerBuilder builder) {
            builder.hooks(handler -> handler.admission(this));
        }

        @Override
        public String name() {
            return "labelling";
        }

        @Override
        public void mutate(Review review) {
            review.object().withObject("/metadata/labels").put("seen", "yes");
        }
    }

    @Nested
    @WithApplyServer(setUp = Labelling.class)
    class Annotation {
        @Test
        void takesHooks(KubernetesClient client, ApplyServer server) {
            hasHooksAndAssertions(client, server);
        }

        @Test
        void namesWhatTheRolesRefused(@AsServiceAccount("default/robot") KubernetesClient robot, ApplyServer server) {
            assertThatThrownBy(assertThatServer(server)::hasLeastRoles)
                    .hasMessageContaining("no service account has needed a role");
            assertThatThrownBy(robot.secrets()::list).hasMessageContaining("forbidden");

            assertThatThrownBy(assertThatServer(server)::hasLeastRoles)
                    .hasMessageContainingAll("robot may not list resource \"secrets\"", "kind: RoleBinding");
        }
    }

    @Test
    void soDoesTheBuilder() throws IOException {
        ApplyServerBuilder builder = ApplyServer.builder().forTests();
        new Labelling().accept(builder);
        try (ApplyServer server = builder.start();
                SharedClient client = new SharedClient(server.kubeconfig())) {
            hasHooksAndAssertions(client.get(), server);
        }
    }

    private static void hasHooksAndAssertions(KubernetesClient client, ApplyServer server) {
        ConfigMap map =
                client.resource(Manifests.map("a", "a", "1")).fieldManager("ci").serverSideApply();

        assertThat(map.getMetadata().getLabels()).containsEntry("seen", "yes");
        assertThatServer(server).field(map, ".data.a").isOwnedOnlyBy("ci");
    }
}
