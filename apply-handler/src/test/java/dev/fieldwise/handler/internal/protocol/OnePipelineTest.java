package dev.fieldwise.handler.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.AdmissionPlugin;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.FieldValidation;
import dev.fieldwise.handler.Preview;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.vectors.Corpus;
import dev.fieldwise.vectors.Scenario;
import dev.fieldwise.vectors.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** On every step of the corpus, a write, a validation and a preview agree. */
class OnePipelineTest {
    private static final LineProtocol STOCK = new LineProtocol(Schemas.kubernetes());

    /**
     * A cluster does the same in these steps. An apply that prunes also loses the empty lists and maps that it asks for, and the
     * next one brings them back. And kubectl removes both items of a repeated name, before it adds the one that it wants.
     */
    private static final List<String> CHANGED_BY_A_SECOND_WRITE = List.of(
            "client-side/duplicate-env-removed-by-client-apply 2",
            "generated/edges-1-0 3",
            "generated/edges-1-42 3",
            "generated/edges-1-72 4",
            "generated/edges-1-157 4",
            "generated/edges-1-221 2",
            "generated/edges-1-264 4",
            "generated/edges-1-282 2",
            "pruning/prune-empty-list-vanishes 2",
            "pruning/prune-leaves-null-in-claimed-container 3");

    private static final List<Scenario> SCENARIOS = Stream.concat(
                    Corpus.scenarios().stream(), RecordedReleasesTest.scenarios().stream())
            .toList();

    /** A plugin keeps a preview from its shortcut. */
    private static final LineProtocol WITH_AN_IDLE_PLUGIN = new LineProtocol(
            Schemas.kubernetes(),
            builder -> builder.admission(new AdmissionPlugin.Validating() {
                @Override
                public String name() {
                    return "idle";
                }

                @Override
                public List<Problem> validate(Review review) {
                    return List.of();
                }
            }),
            false);

    @Test
    void validationFindsWhatACreationIsRefusedFor() {
        // Both refuse a null key of an item, but only a validation names the item as the manifest spells it.
        List<String> withNullKey = List.of("1.33/applied 3", "1.34/applied 3");
        onEachStep(withNullKey, request -> isWhole(request.json().path("input")), request -> {
            ApplyHandler handler = STOCK.handler(request.setup());
            ObjectNode manifest = JsonValues.withoutMetadata(request.json().path("input"), "resourceVersion");

            List<Problem> refused = problemsOf(() -> {
                WriteRequest creation =
                        WriteRequest.of(Verb.CREATE, manifest, "me").fieldValidation(FieldValidation.STRICT);
                handler.write(null, creation);
                return List.of();
            });
            List<Problem> found = problemsOf(() -> handler.validate(manifest));

            if (!refused.isEmpty()) {
                assertThat(found)
                        .isNotEmpty()
                        .extracting(Problem::path)
                        .containsAnyElementsOf(
                                refused.stream().map(Problem::path).toList());
            } else if (!found.isEmpty()) {
                // A creation takes a repeated item, but then no apply does.
                assertThat(problemsOf(() -> {
                            handler.write(null, WriteRequest.apply(manifest, "me"));
                            return List.of();
                        }))
                        .isNotEmpty();
            }
        });
    }

    @Test
    void aPreviewForeseesTheForcedApply() {
        onEachStep(List.of(), OnePipelineTest::isPlainApply, request -> {
            ApplyHandler handler = STOCK.handler(request.setup()).withClock(request.clock());
            JsonNode config = request.json().path("input");
            String manager = request.json().path("manager").asText();
            Supplier<Preview> whole = () -> WITH_AN_IDLE_PLUGIN
                    .handler(request.setup())
                    .withClock(request.clock())
                    .preview(request.live(), config, manager);
            List<WriteResult.Written> written = new ArrayList<>();
            List<Problem> refused = problemsOf(() -> {
                written.add((WriteResult.Written) handler.write(
                        request.live(), WriteRequest.apply(config, manager).force(true)));
                return List.of();
            });

            assertThat(problemsOf(() -> whole.get().diagnostics().stream()
                            .filter(Diagnostic::isRefusal)
                            .map(Diagnostic::problem)
                            .toList()))
                    .isEqualTo(refused);
            if (refused.isEmpty()) {
                Preview preview = handler.preview(request.live(), config, manager);
                assertThat(preview.needsApply())
                        .as("the shortcut")
                        .isEqualTo(whole.get().needsApply());
                assertThat(preview.fields()).isEqualTo(whole.get().fields());
                assertThat(preview.conflicts()).isEqualTo(whole.get().conflicts());
                assertThat(preview.changesOwnership()).isEqualTo(whole.get().changesOwnership());
                assertThat(preview.needsApply() || !written.get(0).changed())
                        .as("foresees the write")
                        .isTrue();
            }
        });
    }

    @Test
    void theSameWriteAgainChangesNothing() {
        List<String> unrepeatable = List.of("create", "json-patch");
        onEachStep(
                CHANGED_BY_A_SECOND_WRITE,
                request -> !unrepeatable.contains(request.json().path("op").asText())
                        && !request.json().path("dryRun").asBoolean()
                        // Nearly all of these kinds' fields are nullable, so the server keeps many a null that pruning
                        // leaves.
                        && !request.json().path("apiVersion").asText().startsWith("merge"),
                request -> {
                    ApplyHandler handler = STOCK.handler(request.setup()).withClock(request.clock());
                    problemsOf(() -> {
                        if (handler.write(request.live(), request.write()) instanceof WriteResult.Written first
                                && handler.write(first.object(), request.write())
                                        instanceof WriteResult.Written second) {
                            assertThat(content(second.object())).isEqualTo(content(first.object()));
                        }
                        return List.of();
                    });
                });
    }

    private static void onEachStep(
            List<String> exceptions, Predicate<LineRequest> applies, Consumer<LineRequest> check) {
        Map<String, String> failures = new TreeMap<>();
        int checked = 0;
        for (Scenario scenario : SCENARIOS) {
            for (Step step : scenario.steps()) {
                LineRequest request = new LineRequest(step.request());
                if (applies.test(request)) {
                    checked++;
                    try {
                        check.accept(request);
                    } catch (AssertionError e) {
                        failures.put(scenario.id() + " " + (scenario.steps().indexOf(step) + 1), e.getMessage());
                    }
                }
            }
        }
        assertThat(failures.keySet()).as("%s", failures).containsExactlyInAnyOrderElementsOf(exceptions);
        assertThat(checked).isGreaterThan(6000);
    }

    private static List<Problem> problemsOf(Supplier<List<Problem>> call) {
        try {
            return call.get();
        } catch (RefusedException refusal) {
            return refusal.problems();
        }
    }

    private static boolean isWhole(JsonNode input) {
        return input.has("kind")
                && input.path("metadata").isObject()
                && input.at("/metadata/name").isTextual();
    }

    private static boolean isPlainApply(LineRequest request) {
        return request.json().path("op").asText().equals("apply")
                && !request.json().has("subresource");
    }

    private static JsonNode content(JsonNode object) {
        return JsonValues.withoutMetadata(object, "managedFields", "generation");
    }
}
