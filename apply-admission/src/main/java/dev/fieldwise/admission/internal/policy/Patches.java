package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.patch.JsonPatch;
import dev.fieldwise.handler.patch.PatchException;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.model.internal.check.Members;
import java.util.Map;

/** The two ways in which a mutating policy changes an object. Neither changes its argument. */
final class Patches {
    private Patches() {}

    /** A merge as by a server-side apply, with no owner and no pruning. */
    static JsonNode applyConfiguration(ObjectNode object, JsonNode config, Topology topology) throws PolicyFailure {
        try {
            JsonNode merged = topology.merge(object, config);
            refuseAtomic(config, topology, "");
            return merged;
        } catch (InvalidObjectException e) {
            throw new PolicyFailure("its apply configuration does not fit the schema: "
                    + e.problems().get(0));
        }
    }

    /** To replace one whole would drop what the policy's author did not know of. */
    private static void refuseAtomic(JsonNode value, Topology topology, String path) throws PolicyFailure {
        if (value.isContainerNode() && !topology.isGranular(value)) {
            throw new PolicyFailure(
                    "an apply configuration may not set " + path + ", which is atomic; use a JSON patch");
        }
        for (Map.Entry<String, JsonNode> member : value.properties()) {
            refuseAtomic(
                    member.getValue(),
                    topology.below(new PathElement.Member(member.getKey())),
                    path + "." + member.getKey());
        }
        for (int index = 0; value.isArray() && index < value.size(); index++) {
            refuseAtomic(value.get(index), topology.below(new PathElement.Index(index)), path + "[" + index + "]");
        }
    }

    /** A test that finds another value leaves the object as it was. */
    static JsonNode applyJsonPatch(ObjectNode object, JsonNode patch) throws PolicyFailure {
        JsonNode patched = object;
        for (int index = 0; index < patch.size(); index++) {
            JsonNode operation = patch.path(index);
            try {
                patched = JsonPatch.apply(
                        patched, JsonNodeFactory.instance.arrayNode().add(operation));
            } catch (PatchException e) {
                if (Members.text(operation, "op").equals("test") && canTest(patched, Members.text(operation, "path"))) {
                    return object;
                }
                throw new PolicyFailure(
                        "operation " + index + " of its JSON patch is malformed, or its path leads nowhere");
            }
        }
        return patched;
    }

    private static boolean canTest(JsonNode object, String path) {
        if (!path.startsWith("/")) {
            return false;
        }
        JsonPointer place = JsonPointer.compile(path);
        return object.at(place.head()).isObject() || !object.at(place).isMissingNode();
    }
}
