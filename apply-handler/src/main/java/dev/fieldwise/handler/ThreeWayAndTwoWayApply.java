package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.kubectl.LastAppliedAnnotation;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.ApplyResult;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Intent;
import dev.fieldwise.merge.LastAppliedConfig;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.ThreeWayResult;
import dev.fieldwise.model.internal.check.Place;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Hands the three-way and two-way applies to the field manager, with what only the handler knows of a kind. */
final class ThreeWayAndTwoWayApply {
    private ThreeWayAndTwoWayApply() {}

    static ApplyResult twoWay(FieldManager fields, Endpoint endpoint, @Nullable ObjectNode live, WriteRequest request) {
        JsonNode config = request.body();
        if (live != null && StringData.matters(endpoint)) {
            config = StringData.asData(
                    config,
                    StringData.ownedKeys(live)
                            .or(key -> request.removals().stream().anyMatch(FieldPath.of("data", key)::startsWith)));
        }
        return fields.twoWay(live, config, request.manager(), request.removals());
    }

    static ThreeWayResult threeWay(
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
        if (StringData.matters(endpoint)) {
            JsonNode lastData = StringData.asData(last, key -> true).path("data");
            Predicate<String> atStake = StringData.ownedKeys(live)
                    .or(key -> !lastData.path(key).equals(live.path("data").path(key)));
            last = StringData.asData(last, atStake);
            config = (ObjectNode) StringData.asData(config, atStake);
        }
        Set<String> formerManagers = Set.copyOf(LastAppliedAnnotation.holders(live, Owner.Operation.UPDATE));
        return fields.threeWay(live, new LastAppliedConfig(last, normalizer, formerManagers), config, options);
    }
}
