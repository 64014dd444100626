package dev.fieldwise.server;

import static dev.fieldwise.server.Http.MAPS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.handler.AdmissionPlugin.Review;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.server.internal.registry.Finalizers;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Deletion on a server with no controllers. */
@Timeout(60)
class DeletionTest {
    private static final String PODS = "/api/v1/namespaces/default/pods";
    private static final String BOUND = "spec: {nodeName: n1, containers: [{name: c, image: i}]},";

    @RegisterExtension
    static final ApplyServerExtension SERVER =
            new ApplyServerExtension(ApplyServer.builder().hooks(handler -> handler.admission(new Keeper())));

    private final Http http = new Http(SERVER);
    private final Family family = new Family(http);

    /** Refuses to let go of what is named {@code kept}. */
    private record Keeper() implements AdmissionPlugin.Validating {
        @Override
        public String name() {
            return "keeper";
        }

        @Override
        public List<Problem> validate(Review review) {
            return List.of();
        }

        @Override
        public List<Problem> validateDeletion(Review review) {
            return Target.of(review.object()).name().equals("kept")
                    ? List.of(new Problem(FieldPath.ROOT, "it is needed"))
                    : List.of();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ?propagationPolicy=      |                                                     | 422 Invalid, FieldValueNotSupported propagationPolicy
        ?gracePeriodSeconds=soon |                                                     | 400 BadRequest
        ?uid=other               |                                                     | 409 Conflict
        ?resourceVersion=1       |                                                     | 409 Conflict
                                 | {propagationPolicy: Orphan, orphanDependents: true} | 422 Invalid, FieldValueInvalid propagationPolicy
                                 | {propagationPolicy: Up, dryRun: [Some]}             | 422 Invalid, FieldValueNotSupported propagationPolicy, FieldValueNotSupported dryRun
                                 | {gracePeriodSeconds: 1.5}                           | 400 BadRequest
                                 | {kind: Pod}                                         | 400 BadRequest
                                 | {preconditions: {uid: ""}}                          | 409 Conflict
        """)
    void badOptionsDeleteNothing(@Nullable String query, @Nullable String body, String failure) {
        family.map("a");
        String path = MAPS + "/a" + Objects.toString(query, "");

        assertThat((body == null ? http.delete(path) : delete(path, body)).failure())
                .isEqualTo(failure);
        assertThat(family.states(MAPS)).containsExactly("a");
    }

    @Test
    void aBodyReplacesTheQueryButForADryRun() {
        family.map("a");

        assertThat(delete(MAPS + "/a?propagationPolicy=Orphan&dryRun=All", "{}").at("/kind"))
                .isEqualTo("Status");
        assertThat(family.states(MAPS)).containsExactly("a");
    }

    @ParameterizedTest
    @CsvSource({"Foreground, foregroundDeletion, b of a of other", "Orphan, orphan, b of other"})
    void noClientWaitsForACollectorThatIsNotThere(String policy, String finalizer, String dependent) {
        family.map("b", family.map("a"), family.map("other"));

        assertThat(http.delete(MAPS + "/a?propagationPolicy=" + policy).at("/metadata/finalizers/0"))
                .isEqualTo(finalizer);
        assertThat(family.states(MAPS)).containsExactly(dependent, "other");
    }

    @Test
    void aJobOrphansItsPodsUnlessToldOtherwise() {
        String jobs = "/apis/batch/v1/namespaces/default/jobs";
        family.create(
                PODS,
                BOUND,
                "p",
                family.create(
                        jobs,
                        "spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}},",
                        "j"));

        assertThat(http.delete(jobs + "/j?propagationPolicy=Background&dryRun=All")
                        .at("/kind"))
                .isEqualTo("Status");
        Http.Answer answer = http.delete(jobs + "/j");

        assertThat(answer.at("/metadata/generation")).isEqualTo("2");
        assertThat(answer.warnings()).hasSize(1);
        assertThat(http.get(PODS + "/p").body().toString()).doesNotContain("ownerReferences");
    }

    @Test
    void theFinalizerIsLeftToAControllerManagerThatRuns() {
        family.create(
                "/apis/coordination.k8s.io/v1/namespaces/kube-system/leases",
                "spec: {renewTime: '2999-01-01T00:00:00.000000Z', leaseDurationSeconds: 15},",
                "kube-controller-manager");
        family.map("a");
        family.hold(MAPS + "/a");

        http.delete(MAPS + "/a?propagationPolicy=Foreground");
        assertThat(Finalizers.of(http.delete(MAPS + "/a").body())).containsExactly(Family.HOLD, "foregroundDeletion");
        http.delete(MAPS + "?propagationPolicy=Orphan");
        assertThat(Finalizers.of(http.get(MAPS + "/a").body())).containsExactly(Family.HOLD, "orphan");
        Http.Answer pending = http.delete(MAPS + "/a?orphanDependents=false");

        assertThat(pending.code()).isEqualTo(202);
        assertThat(Finalizers.of(pending.body())).containsExactly(Family.HOLD);
    }

    @Test
    void aBoundPodGoesWhenItsGracePeriodEnds() {
        family.create(PODS, BOUND, "p");
        family.hold(PODS + "/p");
        String period = "/metadata/deletionGracePeriodSeconds";

        assertThat(http.delete(PODS + "/p?gracePeriodSeconds=600").at(period)).isEqualTo("600");
        assertThat(http.delete(PODS + "/p?gracePeriodSeconds=900").at(period)).isEqualTo("600");
        family.release(PODS + "/p");
        Iterator<String> events =
                http.watch(PODS + "?resourceVersion=" + http.get(PODS + "/p").at("/metadata/resourceVersion"));
        assertThat(http.delete(PODS + "/p?gracePeriodSeconds=-5").at(period)).isEqualTo("1");

        assertThat(List.of(events.next(), events.next(), events.next()))
                .containsExactly("MODIFIED p", "MODIFIED p", "DELETED p");
    }

    @Test
    void aNamespaceDoesNotWaitForGracePeriods() {
        family.create(Family.NAMESPACES, "", "team");
        family.create(Family.NAMESPACES + "/team/pods", BOUND, "p");
        http.delete(Family.NAMESPACES + "/team/pods/p");

        http.delete(Family.NAMESPACES + "/team");

        assertThat(http.get(Family.NAMESPACES + "/team").code()).isEqualTo(404);
    }

    @Test
    void aPluginCanRefuseADeletionOfAnySort() {
        String maps = Family.NAMESPACES + "/team/configmaps";
        family.create(Family.NAMESPACES, "", "team");
        family.create(maps, "", "kept");
        family.create(maps, "", "other");

        for (String path : List.of(maps + "/kept", maps + "/kept?dryRun=All", maps)) {
            assertThat(http.delete(path).failure()).isEqualTo("403 Forbidden");
        }
        http.delete(Family.NAMESPACES + "/team");

        assertThat(family.states(maps)).containsExactly("kept");
        assertThat(family.states(Family.NAMESPACES)).contains("team deleting");
    }

    @Test
    void aCrdThatWaitsForItsObjectsTakesNoNewOnes() {
        String crd = Family.CRDS + "/widgets.example.com";
        http.post(Family.CRDS, Family.WIDGET_CRD);
        family.create(Family.WIDGETS, Family.WIDGET, "w");
        family.hold(Family.WIDGETS + "/w");
        family.hold(crd);

        assertThat(http.delete(crd).at("/metadata/finalizers/1"))
                .isEqualTo("customresourcecleanup.apiextensions.k8s.io");
        assertThat(http.post(Family.WIDGETS, "{" + Family.WIDGET + " metadata: {name: late}}")
                        .failure())
                .isEqualTo("403 Forbidden");

        family.release(Family.WIDGETS + "/w");
        assertThat(Finalizers.of(http.get(crd).body())).containsExactly(Family.HOLD);
    }

    private Http.Answer delete(String path, String options) {
        return http.send("DELETE", path, "application/json", options);
    }
}
