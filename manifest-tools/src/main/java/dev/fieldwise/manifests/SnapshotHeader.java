package dev.fieldwise.manifests;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.yaml.Document;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The first document of a snapshot, which is a stored format. Each of its original members is required, so that a header
 * that was cut short does not pass for one that has nothing to tell.
 */
final class SnapshotHeader {
    private static final String GROUP = "fieldwise.dev";
    private static final String API_VERSION = GROUP + "/v1";
    private static final String KIND = "Snapshot";

    private final Document header;

    private SnapshotHeader(Document header) {
        this.header = header;
    }

    static boolean is(JsonNode document) {
        Target target = Target.of(document);
        return target.kind().equals(KIND) && Kind.groupOf(target.apiVersion()).equals(GROUP);
    }

    static ClusterState read(Document header) {
        return new SnapshotHeader(header).state();
    }

    static JsonNode of(ClusterState state) {
        ObjectNode header = JsonNodeFactory.instance.objectNode();
        header.put("apiVersion", API_VERSION).put("kind", KIND).put("namespace", state.namespace());
        header.putArray("schemas").addAll(state.schemas());
        state.gates().stream().sorted().forEach(header.putArray("featureGates")::add);
        state.unserved().stream().sorted().forEach(header.putArray("unserved")::add);
        state.unavailable().stream().sorted().forEach(header.putArray("unavailable")::add);
        ObjectNode namespaces = header.putObject("namespaceLabels");
        new TreeMap<>(state.namespaceLabels())
                .forEach((name, labels) -> new TreeMap<>(labels).forEach(namespaces.putObject(name)::put));
        ArrayNode absent = header.putArray("absent");
        state.absent().forEach(object -> add(absent, object));
        ArrayNode unread = header.putArray("unread");
        state.unread().forEach((object, reason) -> add(unread, object).put("reason", reason));
        ClusterState.Listing listing = state.listing();
        if (listing != null) {
            ObjectNode search = header.putObject("listing").put("selector", listing.selector());
            listing.namespaces().forEach(search.putArray("namespaces")::add);
            search.put("allNamespaces", listing.allNamespaces());
            listing.skipped().forEach(search.putArray("skipped")::add);
            ObjectNode skippedIn = search.putObject("skippedIn");
            listing.skippedIn().forEach((name, resources) -> resources.forEach(skippedIn.putArray(name)::add));
        }
        return header;
    }

    private static ObjectNode add(ArrayNode list, ObjectId object) {
        return list.addObject()
                .put("group", object.group())
                .put("kind", object.kind())
                .put("namespace", object.namespace())
                .put("name", object.name());
    }

    private ClusterState state() {
        if (!text("/apiVersion").equals(API_VERSION)) {
            throw new BadInputException(header.position() + ": this snapshot was written by a later Fieldwise");
        }
        Map<ObjectId, String> unread = new LinkedHashMap<>();
        items("/unread").forEach(item -> unread.put(object(item), text(item + "/reason")));
        return new ClusterState(
                text("/namespace"),
                items("/schemas").map(header.value()::at).toList(),
                Set.copyOf(texts("/featureGates")),
                items("/absent").map(this::object).collect(toSet()),
                unread,
                Set.copyOf(texts("/unserved")),
                has("/unavailable") ? Set.copyOf(texts("/unavailable")) : Set.of(),
                optionalMap("/namespaceLabels", labels -> optionalMap(labels, this::text)),
                has("/listing")
                        ? new ClusterState.Listing(
                                text("/listing/selector"),
                                texts("/listing/namespaces"),
                                header.value().at("/listing/allNamespaces").booleanValue(),
                                texts("/listing/skipped"),
                                optionalMap("/listing/skippedIn", this::texts))
                        : null);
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
            throw new BadInputException(header.position(JsonPointer.compile(pointer)) + ": the snapshot is damaged: "
                    + pointer.replace('/', '.') + " must be " + expected);
        }
        return value;
    }
}
