package dev.fieldwise.handler;

import static dev.fieldwise.handler.Manifests.web;
import static dev.fieldwise.handler.Manifests.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AdmissionTest {
    private static final String CONTAINERS = "/spec/template/spec/containers";

    /** Adds a container, and points every image at a mirror. */
    private record Mesh(String name, boolean hasSideEffects) implements AdmissionPlugin.Mutating {
        @Override
        public void mutate(Review review) {
            ArrayNode containers = review.object().withArray(CONTAINERS);
            if (!containers.findValuesAsText("name").contains("proxy")) {
                containers.addObject().put("name", "proxy").put("image", "proxy:1");
            }
            containers.forEach(container -> ((ObjectNode) container)
                    .put("image", container.path("image").asText().replaceFirst("^(mirror/)?", "mirror/")));
        }
    }

    private record ReplicaLimit(String name, List<Boolean> dryRuns) implements AdmissionPlugin.Validating {
        @Override
        public List<Problem> validate(Review review) {
            dryRuns.add(review.dryRun());
            return review.object().at("/spec/replicas").asInt() > 5
                    ? List.of(new Problem(FieldPath.of("spec", "replicas"), "at most 5"))
                    : List.of();
        }
    }

    private final ApplyHandlerBuilder builder = ApplyHandler.builder(Schemas.kubernetes());

    @Test
    void whatAPluginAddsIsDefaultedAndUnowned() {
        JsonNode web = apply(builder.admission(new Mesh("mesh", false)).build(), null, web("", ""), "me", 1)
                .object();
        assertThat(web.at(CONTAINERS + "/1/imagePullPolicy").asText()).isEqualTo("IfNotPresent");
        assertThat(owners(web, "proxy")).isEmpty();
    }

    @Test
    void aRecordedPluginOwnsItsChangesAndTheNextApplyIsANoOp() {
        ApplyHandler handler =
                builder.admission(new Mesh("mesh", false)).recordMutations().build();
        JsonNode created = apply(handler, null, web("", ""), "me", 1).object();
        assertThat(List.of(owners(created, "proxy"), owners(created, "app"))).containsOnly(List.of("mesh"));

        JsonNode shared = apply(handler, created, Manifests.deployment("replicas: 3"), "other", 2)
                .object();
        assertThat(apply(handler, shared, web("", ""), "me", 3).changed()).isFalse();
    }

    @Test
    void aValidatingPluginRefusesWith403() {
        ApplyHandler handler =
                builder.admission(new ReplicaLimit("limits", new ArrayList<>())).build();
        RefusedException refusal = catchThrowableOfType(
                RefusedException.class, () -> apply(handler, null, web("", "replicas: 6"), "me", 1));
        assertThat(refusal.code()).isEqualTo(403);
        assertThat(refusal).hasMessage(".spec.replicas: limits denied the write: at most 5");
    }

    @Test
    void aValidationAndAPreviewAskThePluginsAsADryRun() {
        List<Boolean> dryRuns = new ArrayList<>();
        ApplyHandler handler =
                builder.admission(new ReplicaLimit("limits", dryRuns)).build();
        Diagnostic denial = Diagnostic.of(
                        Code.ADMISSION, FieldPath.of("spec", "replicas"), "limits denied the write: at most 5")
                .asDoubt();

        assertThat(handler.diagnose(web("", "replicas: 6"))).containsExactly(denial);
        assertThat(handler.preview(null, web("", "replicas: 6"), "me").diagnostics())
                .containsExactly(denial);
        assertThat(dryRuns).containsExactly(true, true);
    }

    @Test
    void aPluginWithSideEffectsIsNotCheckedInAPreview() {
        ApplyHandler handler = builder.admission(new Mesh("audit", true)).build();

        Preview preview = handler.preview(Manifests.apply(null, web("", ""), "me"), web("", ""), "me");

        assertThat(preview.fields()).isEmpty();
        assertThat(preview.needsApply()).isTrue();
        assertThat(preview.diagnostics()).extracting(Diagnostic::code).containsExactly(Code.PARTLY_CHECKED);
    }

    @Test
    void aPluginSeesWhoAsksForWhatOfThatWhichItHandlesAndCanWarn() {
        ApplyHandler handler = builder.admission(new AdmissionPlugin.Validating() {
                    @Override
                    public String name() {
                        return "echo";
                    }

                    @Override
                    public boolean handles(Operation operation, String resource, Subresource subresource) {
                        return resource.equals("deployments.apps");
                    }

                    @Override
                    public List<Problem> validate(Review review) {
                        review.warn(String.join(
                                " ",
                                review.user().username(),
                                review.operation().name(),
                                review.resource(),
                                review.subresource().name()));
                        return List.of();
                    }

                    @Override
                    public List<Problem> validateDeletion(Review review) {
                        return validate(review);
                    }
                })
                .build();
        UserInfo user = UserInfo.of("ci", "deployers");
        Function<WriteRequest, WriteResult.Written> create =
                request -> (WriteResult.Written) handler.write(null, request.by(user));
        WriteResult.Written created = create.apply(WriteRequest.apply(web("", ""), "me"));
        WriteRequest scale = WriteRequest.of(Verb.MERGE_PATCH, yaml("spec: {replicas: 2}"), "me")
                .through(Subresource.SCALE)
                .by(user);

        assertThat(created.warnings()).containsExactly("ci CREATE deployments.apps NONE");
        assertThat(((WriteResult.Written) handler.write(created.object(), scale)).warnings())
                .containsExactly("ci UPDATE deployments.apps SCALE");
        assertThat(handler.admitDeletion(created.object(), user, "me", false))
                .map(Diagnostic::message)
                .containsExactly("ci DELETE deployments.apps NONE");
        assertThat(create.apply(WriteRequest.apply(Manifests.configMap("{}"), "me"))
                        .warnings())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Verb.class)
    void aDryRunReachesThePluginsUnlessOneHasSideEffects(Verb verb) {
        JsonNode live = verb == Verb.CREATE ? null : Manifests.apply(null, web("", ""), "me");
        WriteRequest request = WriteRequest.of(
                        verb, verb == Verb.JSON_PATCH ? yaml("list: []").get("list") : web("", ""), "me")
                .dryRun(true);
        List<Boolean> seen = new ArrayList<>();
        builder.admission(new ReplicaLimit("limits", seen)).build().write(live, request);
        assertThat(seen).containsExactly(true);

        ApplyHandler noisy = builder.admission(new Mesh("audit", true)).build();
        assertThatThrownBy(() -> noisy.write(live, request)).hasMessageContaining("audit has side effects");
        assertThat(noisy.write(live, request.dryRun(false))).isInstanceOf(WriteResult.Written.class);
    }

    private static WriteResult.Written apply(
            ApplyHandler handler, JsonNode live, JsonNode config, String manager, int second) {
        return (WriteResult.Written) handler.withClock(Clock.fixed(Instant.ofEpochSecond(second), ZoneOffset.UTC))
                .write(live, WriteRequest.apply(config, manager));
    }

    private static List<String> owners(JsonNode web, String container) {
        FieldPath image = FieldPath.parse(".spec.template.spec.containers[name=\"" + container + "\"].image");
        return FieldManager.of(Schemas.kubernetes().topology("apps/v1", "Deployment")).owners(web).of(image).stream()
                .map(Owner::manager)
                .toList();
    }
}
