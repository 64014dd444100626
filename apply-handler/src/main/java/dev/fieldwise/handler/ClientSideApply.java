package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.patch.MergePatch;
import dev.fieldwise.handler.patch.PatchException;
import dev.fieldwise.handler.patch.StrategicMergePatch;
import org.jspecify.annotations.Nullable;

/** Plain {@code kubectl apply}, which works out a patch on the client and sends it as an ordinary update. */
final class ClientSideApply {
    private ClientSideApply() {}

    /** The request that kubectl sends. Where it sends none, this is an empty patch. */
    static WriteRequest request(Endpoint endpoint, @Nullable JsonNode live, WriteRequest apply) {
        RequestChecks.checkType(apply.body(), Verb.UPDATE, endpoint);
        ObjectNode wanted =
                LastApplied.annotated(apply.body(), endpoint.target().namespace());
        WriteRequest strict = apply.fieldValidation(FieldValidation.STRICT);
        if (live == null) {
            ObjectNode withoutNulls = MergePatch.apply(wanted.objectNode(), wanted);
            return strict.step(Verb.CREATE, withoutNulls, apply.manager());
        }
        ObjectNode current = endpoint.load(live, warning -> {});
        ObjectNode last = LastApplied.of(current).orElseGet(wanted::objectNode);
        try {
            if (!endpoint.isBuiltIn()) {
                return strict.step(Verb.MERGE_PATCH, MergePatch.threeWay(last, wanted, current), apply.manager());
            }
            ObjectNode patch =
                    StrategicMergePatch.of(endpoint.version()).threeWay(last, wanted, current, apply.overwrites());
            return strict.step(Verb.STRATEGIC_PATCH, patch, apply.manager());
        } catch (PatchException e) {
            throw new RefusedException(RefusedException.BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }
}
