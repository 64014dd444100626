package dev.fieldwise.manifests;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.yaml.Document;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the first document of a snapshot, which is a stored format. Each of its original members is required, so that a header
 * that was cut short does not pass for one that has nothing to tell.
 */
record SnapshotHeader(Document header) {
    private static final String GROUP = "fieldwise.dev";

    static boolean is(JsonNode document) {
        Target target = Target.of(document);
        return target.kind().equals("Snapshot")
                && Kind.groupOf(target.apiVersion()).equals(GROUP);
    }

    ClusterState state() {
        if (!text("/apiVersion").equals(GROUP + "/v1")) {
            throw new BadInputException(header.position() + ": this snapshot was written by a later Fieldwise");
        }

        List<JsonNode> schemas = items("/schemas").map(header.value()::at).toList();
        String release = has("/kubernetesVersion") ? release("/kubernetesVersion") : EarlySnapshot.releaseOf(schemas);
        return new ClusterState(
                header.position().source(),
                text("/namespace"),
                schemas,
                release,
                gates(release),
                items("/absent").map(this::object).collect(toSet()),
                reasons("/unread"),
                has("/served") ? Set.copyOf(texts("/served")) : Set.of(),
                Set.copyOf(texts("/unserved")),
                has("/unavailable") ? Set.copyOf(texts("/unavailable")) : Set.of(),
                has("/admission") ? admission() : null,
                has("/listing")
                        ? new ClusterState.Listing(
                                text("/listing/selector"),
                                texts("/listing/namespaces"),
                                header.value().at("/listing/allNamespaces").booleanValue(),
                                texts("/listing/skipped"),
                                optionalMap("/listing/skippedIn", this::texts))
                        : null);
    }

    private AdmissionObjects admission() {
        return new AdmissionObjects(
                items("/admission/objects")
                        .map(item -> expect(item, JsonNode::isObject, "an object"))
                        .toList(),
                items("/admission/read").map(this::object).collect(toSet()),
                reasons("/admission/unread"));
    }

    private Map<ObjectId, String> reasons(String pointer) {
        Map<ObjectId, String> reasons = new LinkedHashMap<>();
        items(pointer).forEach(item -> reasons.put(object(item), text(item + "/reason")));
        return reasons;
    }

    private String release(String pointer) {
        try {
            return ReleaseNumber.parse(text(pointer)).toString();
        } catch (IllegalArgumentException noRelease) {
            throw damaged(pointer, "a release of Kubernetes");
        }
    }

    private Map<String, Boolean> gates(String release) {
        List<String> on = texts("/featureGates");
        if (!has("/kubernetesVersion") && !has("/disabledFeatureGates")) {
            return EarlySnapshot.gatesOf(release, on);
        }
        Map<String, Boolean> gates = new HashMap<>();
        on.forEach(gate -> gates.put(gate, true));
        if (has("/disabledFeatureGates")) {
            texts("/disabledFeatureGates").forEach(gate -> gates.put(gate, false));
        }
        return gates;
    }

    private boolean has(String pointer) {
        return !header.value().at(pointer).isMissingNode();
    }

    private String text(String pointer) {
        return expect(pointer, JsonNode::isTextual, "a string").textValue();
    }

    private List<String> texts(String pointer) {
        return items(pointer).map(this::text).toList();
    }

    private Stream<String> items(String pointer) {
        return IntStream.range(0, expect(pointer, JsonNode::isArray, "a list").size())
                .mapToObj(index -> pointer + "/" + index);
    }

    private <T> Map<String, T> optionalMap(String pointer, Function<String, T> valueAt) {
        return !has(pointer)
                ? Map.of()
                : expect(pointer, JsonNode::isObject, "a map").properties().stream()
                        .map(Map.Entry::getKey)
                        .collect(toMap(
                                key -> key,
                                key -> valueAt.apply(
                                        pointer + JsonPointer.empty().appendProperty(key))));
    }

    private ObjectId object(String item) {
        return new ObjectId(
                text(item + "/group"), text(item + "/kind"), text(item + "/namespace"), text(item + "/name"));
    }

    private JsonNode expect(String pointer, Predicate<JsonNode> fits, String expected) {
        JsonNode value = header.value().at(pointer);
        if (!fits.test(value)) {
            throw damaged(pointer, expected);
        }
        return value;
    }

    private BadInputException damaged(String pointer, String expected) {
        return new BadInputException(header.position(JsonPointer.compile(pointer)) + ": the snapshot is damaged: "
                + pointer.replace('/', '.') + " must be " + expected);
    }
}
