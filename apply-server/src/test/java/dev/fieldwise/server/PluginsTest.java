package dev.fieldwise.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.handler.AdmissionPlugin.Review;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.Problem;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the server tells the handler and its plugins, and what it passes on from them. */
@Timeout(60)
class PluginsTest {
    private static final String PODS = "/api/v1/namespaces/default/pods";
    private static final List<String> DELETIONS = new CopyOnWriteArrayList<>();

    @RegisterExtension
    static final ApplyServerExtension SERVER =
            new ApplyServerExtension(ApplyServer.builder().hooks(handler -> handler.admission(new NamesTheUser())));

    private final Http bob =
            new Http(SERVER).withHeaders("Impersonate-User", "bob", "Impersonate-Group", "system:masters");

    private static final class NamesTheUser implements AdmissionPlugin.Validating {
        @Override
        public String name() {
            return "names-the-user";
        }

        @Override
        public List<Problem> validate(Review review) {
            review.warn(review.operation() + " by " + review.user().username());
            return List.of();
        }

        @Override
        public List<Problem> validateDeletion(Review review) {
            DELETIONS.add(
                    Target.of(review.object()).name() + " by " + review.user().username());
            return validate(review);
        }
    }

    @Test
    void theWarningsOfADeletionReachItsUser() {
        Stream.of("a", "b", "c").forEach(name -> bob.post(Http.MAPS, "{metadata: {name: " + name + "}}"));

        assertThat(bob.delete(Http.MAPS + "/a?dryRun=All").warnings())
                .singleElement()
                .asString()
                .contains("DELETE by bob");
        assertThat(bob.delete(Http.MAPS + "/a").warnings())
                .singleElement()
                .asString()
                .contains("DELETE by bob");
        assertThat(bob.delete(Http.MAPS).warnings()).singleElement().asString().contains("DELETE by bob");
    }

    @Test
    void anEvictionDeletesAsItsUser() {
        bob.post(PODS, "{metadata: {name: p}, spec: {containers: [{name: c, image: i}]}}");

        assertThat(bob.post(PODS + "/p/eviction", "{metadata: {name: p}}").warnings())
                .anyMatch(warning -> warning.contains("DELETE by bob"));
    }

    @Test
    void theServerEmptiesANamespaceAsItself() {
        bob.post("/api/v1/namespaces", "{metadata: {name: old}}");
        bob.post("/api/v1/namespaces/old/configmaps", "{metadata: {name: inside}}");
        bob.delete("/api/v1/namespaces/old");

        assertThat(DELETIONS).containsSubsequence("old by bob", "inside by system:apiserver");
    }

    @Test
    void aRuleSeesTheStoredNamespace() {
        String claims = "/apis/resource.k8s.io/v1/namespaces/default/resourceclaims";
        String claim =
                "{metadata: {name: c}, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: d, adminAccess: true}}]}}}";
        assertThat(bob.post(claims, claim).code()).isEqualTo(422);

        bob.send(
                "PATCH",
                "/api/v1/namespaces/default",
                Http.MERGE,
                "{metadata: {labels: {resource.kubernetes.io/admin-access: 'true'}}}");
        assertThat(bob.post(claims, claim).code()).isEqualTo(201);
    }
}
