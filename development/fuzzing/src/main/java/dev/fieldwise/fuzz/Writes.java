package dev.fieldwise.fuzz;

import static dev.fieldwise.fuzz.Fuzz.check;
import static dev.fieldwise.fuzz.Fuzz.unlessRefused;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.handler.patch.PatchException;
import dev.fieldwise.handler.patch.StrategicMergePatch;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Lint;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
import dev.fieldwise.schema.model.LintWarning;
import dev.fieldwise.server.internal.protobuf.Protobuf;
import java.util.List;

/** Schemas, patches and whole writes. Each input is a series of YAML documents, or else the body of a request. */
final class Writes {
    private static final ApplyHandler BUILT_IN = ApplyHandler.of(Schemas.kubernetes());
    private static final Protobuf PROTOBUF = new Protobuf(Release.of(Schemas.kubernetes()));
    private static final StrategicMergePatch POD_PATCHES = StrategicMergePatch.of(
            Schemas.kubernetes().find("v1", "Pod").orElseThrow().preferredVersion());

    private Writes() {}

    /** A CRD or an OpenAPI document, and then writes to its kind. */
    static void schema(String text) {
        List<JsonNode> documents = Yaml.documents(text);
        if (documents.isEmpty() || documents.get(0).has("openapi")) {
            return; // the same converter reads Swagger 2, whose lint needs no other parser
        }
        JsonNode document = documents.get(0);
        new Lint(List.of()).check(document);
        unlessRefused(InvalidSchemaException.class, () -> Schemas.kubernetes().with(document))
                .ifPresent(schemas -> {
                    check(
                            new Lint(List.of(document))
                                    .check(document).stream()
                                            .noneMatch(warning -> warning.rule() == LintWarning.Rule.TOPOLOGY_CHANGED),
                            "a schema has its own topology");
                    play(ApplyHandler.of(schemas), documents.subList(1, documents.size()));
                });
    }

    /** Three Pods, of which the second is also taken as a patch. */
    static void strategicPatch(String text) {
        List<JsonNode> pods = Yaml.documents(text);
        if (pods.size() >= 3) {
            unlessRefused(PatchException.class, () -> POD_PATCHES.apply(pods.get(0), pods.get(1)));
            unlessRefused(
                    PatchException.class,
                    () -> POD_PATCHES.apply(pods.get(0), POD_PATCHES.between(pods.get(0), pods.get(2))));
            for (boolean overwrite : List.of(true, false)) {
                unlessRefused(
                        PatchException.class,
                        () -> POD_PATCHES.apply(
                                pods.get(2), POD_PATCHES.threeWay(pods.get(0), pods.get(1), pods.get(2), overwrite)));
            }
            check(pods.equals(Yaml.documents(text)), "no argument is changed");
        }
    }

    /** Writes to one object of a built-in kind. */
    static void history(String text) {
        play(BUILT_IN, Yaml.documents(text));
    }

    /** A step is a list: the number of a verb, that of a subresource, a manager and a body. Without a verb, the body is the live object. */
    private static void play(ApplyHandler handler, List<JsonNode> steps) {
        JsonNode live = null;
        for (JsonNode step : steps) {
            JsonNode before = live;
            JsonNode body = step.path(3);
            WriteRequest request = WriteRequest.of(
                            choice(Verb.values(), step.path(0)),
                            body,
                            step.path(2).asText())
                    .through(choice(Subresource.values(), step.path(1)));
            unlessRefused(RefusedException.class, () -> handler.validate(body));
            unlessRefused(RefusedException.class, () -> handler.preview(before, body, "previewer"));
            if (step.path(0).isNull()) {
                live = body;
            } else if (unlessRefused(RefusedException.class, () -> handler.write(before, request))
                            .orElse(null)
                    instanceof WriteResult.Written written) {
                live = written.object();
            }
        }
    }

    private static <T> T choice(T[] values, JsonNode number) {
        return values[Math.floorMod(number.asInt(), values.length)];
    }

    /** The first round may replace what is not Unicode, so the second and the third are compared. */
    static void protobuf(byte[] body) {
        unlessRefused(IllegalArgumentException.class, () -> decode(body)).ifPresent(object -> {
            JsonNode settled = decode(PROTOBUF.encode(object));
            check(JsonValues.equal(settled, decode(PROTOBUF.encode(settled))), "what is encoded decodes the same");
        });
    }

    private static JsonNode decode(byte[] body) {
        return PROTOBUF.decode(body, "v1", "Pod", warning -> {});
    }
}
