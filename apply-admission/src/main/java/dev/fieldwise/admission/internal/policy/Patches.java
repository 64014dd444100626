package dev.fieldwise.admission.internal.policy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.patch.JsonPatch;
import dev.fieldwise.handler.patch.PatchException;
import dev.fieldwise.merge.InvalidObjectException;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The two ways in which a mutating policy changes an object. Neither changes its argument. A failure has the server's words,
 * since the tests of policies quote them.
 */
final class Patches {
    private Patches() {}

    /** A merge as by a server-side apply, with no owner and no pruning. */
    static JsonNode applyConfiguration(ObjectNode object, JsonNode config, Topology topology) throws PolicyFailure {
        try {
            JsonNode merged = topology.merge(object, config);
            if (hasNull(config)) {
                throw new PolicyFailure("error applying patch: an apply configuration may hold no null");
            }
            List<String> atomic = atomicParts(config, topology, "").sorted().toList();
            if (!atomic.isEmpty()) {
                throw new PolicyFailure(
                        "error applying patch: invalid ApplyConfiguration: may not mutate atomic arrays, maps or structs: "
                                + String.join(", ", atomic));
            }
            return merged;
        } catch (InvalidObjectException e) {
            throw new PolicyFailure("error applying patch: failed to convert patch object to typed object: "
                    + e.problems().get(0));
        }
    }

    private static boolean hasNull(JsonNode value) {
        return value.isNull() || JsonNodes.values(value).anyMatch(Patches::hasNull);
    }

    /** To replace one whole would drop what the policy's author did not know of. */
    private static Stream<String> atomicParts(JsonNode value, Topology topology, String path) {
        if (value.isContainerNode() && !topology.isGranular(value)) {
            return Stream.of(path);
        }
        if (value.isArray()) {
            return IntStream.range(0, value.size())
                    .boxed()
                    .flatMap(index -> atomicParts(
                            value.get(index), topology.below(new PathElement.Index(index)), path + "[" + index + "]"));
        }
        return value.properties().stream()
                .flatMap(member -> atomicParts(
                        member.getValue(),
                        topology.below(new PathElement.Member(member.getKey())),
                        path + "." + member.getKey()));
    }

    /** A test that finds another value leaves the object as it was. */
    static JsonNode applyJsonPatch(ObjectNode object, JsonNode patch) throws PolicyFailure {
        JsonNode patched = object;
        for (JsonNode operation : patch) {
            try {
                patched = JsonPatch.apply(
                        patched, JsonNodeFactory.instance.arrayNode().add(operation));
            } catch (PatchException e) {
                String path = Members.text(operation, "path");
                if (Members.text(operation, "op").equals("test")
                        && (parentOf(path, patched).isObject() || has(path, patched))) {
                    return object;
                }
                throw new PolicyFailure("JSON Patch: " + whyFailed(operation, patched));
            }
        }
        return patched;
    }

    private static String whyFailed(JsonNode operation, JsonNode object) {
        String op = Members.text(operation, "op");
        String path = Members.text(operation, "path");
        String from = Members.text(operation, "from");
        JsonNode parent = parentOf(path, object);
        String last = path.substring(path.lastIndexOf('/') + 1);
        String missing = op + " operation does not apply: doc is missing %s: %s: missing value";
        String badIndex = "Unable to access invalid index: " + last + ": invalid index referenced";
        String atPath = "error in " + op + " for path: '" + path + "': ";
        return switch (op) {
            case "add", "remove" ->
                !parent.isContainerNode()
                        ? missing.formatted("path", '"' + path + '"')
                        : parent.isArray()
                                ? atPath + badIndex
                                : atPath + "Unable to remove nonexistent key: "
                                        + last.replace("~1", "/").replace("~0", "~") + ": missing value";
            case "replace" -> missing.formatted(parent.isContainerNode() ? "key" : "path", path);
            case "copy", "move" ->
                !has(from, object)
                        ? missing.formatted("from path", from)
                        : parent.isArray()
                                ? (op.equals("copy") ? "error while adding value during copy: " : atPath) + badIndex
                                : missing.formatted("destination path", path);
            case "test" ->
                parent.isArray()
                        ? atPath + badIndex
                        : "test operation does not apply: is missing path: " + path + ": missing value";
            default -> "Unexpected kind: " + op;
        };
    }

    private static boolean has(String path, JsonNode object) {
        return path.startsWith("/") && !object.at(path).isMissingNode();
    }

    private static JsonNode parentOf(String path, JsonNode object) {
        return path.startsWith("/") ? object.at(JsonPointer.compile(path).head()) : MissingNode.getInstance();
    }
}
