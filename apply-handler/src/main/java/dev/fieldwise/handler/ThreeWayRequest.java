package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.merge.LastAppliedConfig;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.ThreeWayResult;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Hands a three-way apply to the field manager, with what only the handler knows: kubectl's annotation, and the defaults. */
final class ThreeWayRequest {
    private ThreeWayRequest() {}

    static ThreeWayResult apply(
            FieldManager fields,
            Endpoint endpoint,
            @Nullable ObjectNode live,
            WriteRequest request,
            ApplyOptions options) {
        ObjectNode config = request.body().deepCopy();
        Optional<JsonNode> found = live == null
                ? Optional.empty()
                : Optional.ofNullable(request.lastApplied()).or(() -> LastApplied.of(live));
        if (live == null || found.isEmpty()) {
            return new ThreeWayResult(new Intent(config, List.of()), fields.apply(live, config, options));
        }
        JsonNode last = found.get().deepCopy();
        Target named = Target.of(last);
        if (!named.kind().equals(endpoint.target().kind())
                || !List.of("", endpoint.target().name()).contains(named.name())) {
            Problem problem = new Problem(FieldPath.ROOT, "it is for " + named + ", another object");
            throw new RefusedException(RefusedException.BAD_REQUEST, Subject.LAST_APPLIED, List.of(problem));
        }
        // kubectl puts an empty map there, which the user never asked for.
        if (last.get("metadata") instanceof ObjectNode metadata
                && metadata.path("annotations").isEmpty()) {
            metadata.remove("annotations");
        }
        UnaryOperator<ObjectNode> normalizer =
                object -> endpoint.rules().stored(object, endpoint.version(), Place.root());
        if (endpoint.isBuiltIn() && named.kind().equals("Secret")) {
            asDataWhereLiveDiffers((ObjectNode) last, config, live, normalizer);
        }
        Set<String> formerManagers = Set.copyOf(LastApplied.holders(live, Owner.Operation.UPDATE));
        return fields.threeWay(live, new LastAppliedConfig(last, normalizer, formerManagers), config, options);
    }

    /** {@code stringData} is never stored, so it would silently undo a change to the {@code data} that it turns into. */
    private static void asDataWhereLiveDiffers(
            ObjectNode last, ObjectNode config, JsonNode live, UnaryOperator<ObjectNode> normalizer) {
        JsonNode lastData = normalizer.apply(last).path("data");
        for (ObjectNode secret : List.of(last, config)) {
            JsonNode data = normalizer.apply(secret).path("data");
            for (String key : JsonValues.sortedNames(secret.path("stringData"))) {
                if (lastData.has(key)
                        && !lastData.path(key).equals(live.path("data").path(key))) {
                    secret.withObjectProperty("stringData").remove(key);
                    secret.withObjectProperty("data").set(key, data.path(key));
                }
            }
            if (secret.path("stringData").isEmpty()) {
                secret.remove("stringData");
            }
        }
    }
}
