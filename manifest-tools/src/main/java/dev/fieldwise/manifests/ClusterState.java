package dev.fieldwise.manifests;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.InvalidSchemaException;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What was learned of a cluster beside its objects. It is the first document of a snapshot, so it is a stored format.
 *
 * @param namespace where a manifest goes that names none
 * @param schemas its OpenAPI documents and CRDs
 * @param gates the feature gates that are taken to be on
 * @param absent the objects that were looked for, and are not there
 * @param unread why it is not known whether an object is there
 * @param unserved the kinds that were asked for and that it lacks, each as {@link #kindOf} gives it
 * @param listing what was listed for pruning, or null if nothing was
 */
public record ClusterState(
        String namespace,
        List<JsonNode> schemas,
        Set<String> gates,
        Set<ObjectId> absent,
        Map<ObjectId, String> unread,
        Set<String> unserved,
        @Nullable Listing listing) {
    /** What messages call the source of objects that come straight from a cluster. */
    public static final String SOURCE = "<cluster>";

    private static final String GROUP = "fieldwise.dev";
    private static final String API_VERSION = GROUP + "/v1";
    private static final String KIND = "Snapshot";

    /**
     * The search for objects to prune.
     *
     * @param selector empty for all objects
     * @param namespaces those that were searched
     * @param skipped the resources that could not be listed, or were not to be
     */
    public record Listing(String selector, List<String> namespaces, List<String> skipped) {}

    public static String kindOf(Target target) {
        return target.kind() + " in " + target.apiVersion();
    }

    public static Target namespaceCalled(String name) {
        return new Target("v1", "Namespace", "", name);
    }

    public static boolean isHeader(JsonNode document) {
        Target target = Target.of(document);
        return target.kind().equals(KIND) && Kind.groupOf(target.apiVersion()).equals(GROUP);
    }

    public static ClusterState read(Document header) {
        Reader reader = new Reader(header);
        if (!reader.text("/apiVersion").equals(API_VERSION)) {
            throw new BadInputException(header.position() + ": this snapshot was written by a later Fieldwise");
        }
        Map<ObjectId, String> unread = new LinkedHashMap<>();
        reader.items("/unread").forEach(item -> unread.put(reader.object(item), reader.text(item + "/reason")));
        return new ClusterState(
                reader.text("/namespace"),
                reader.items("/schemas").map(header.value()::at).toList(),
                reader.items("/featureGates").map(reader::text).collect(toSet()),
                reader.items("/absent").map(reader::object).collect(toSet()),
                unread,
                reader.items("/unserved").map(reader::text).collect(toSet()),
                header.value().has("listing")
                        ? new Listing(
                                reader.text("/listing/selector"),
                                reader.items("/listing/namespaces")
                                        .map(reader::text)
                                        .toList(),
                                reader.items("/listing/skipped")
                                        .map(reader::text)
                                        .toList())
                        : null);
    }

    public Schemas addTo(Schemas known) {
        Schemas all = known;
        for (JsonNode schema : schemas) {
            try {
                all = all.with(schema);
            } catch (InvalidSchemaException broken) {
                throw new BadInputException(
                        ("the cluster's schema " + Target.of(schema).name()).strip() + " cannot be used: "
                                + broken.faults().get(0));
            }
        }
        return all;
    }

    /** Whether a write of this kind would fail because the cluster lacks it, and no CRD among the schemas brings it. */
    public boolean lacks(Target target, Schemas all) {
        return unserved.contains(kindOf(target))
                && all.find(target.apiVersion(), target.kind())
                        .filter(kind -> !kind.builtIn() && kind.versions().containsKey(target.apiVersion()))
                        .isEmpty();
    }

    public JsonNode header() {
        ObjectNode header = JsonNodeFactory.instance.objectNode();
        header.put("apiVersion", API_VERSION).put("kind", KIND).put("namespace", namespace);
        header.putArray("schemas").addAll(schemas);
        gates.stream().sorted().forEach(header.putArray("featureGates")::add);
        unserved.stream().sorted().forEach(header.putArray("unserved")::add);
        ArrayNode missing = header.putArray("absent");
        absent.forEach(object -> add(missing, object));
        ArrayNode unknown = header.putArray("unread");
        unread.forEach((object, reason) -> add(unknown, object).put("reason", reason));
        if (listing != null) {
            ObjectNode search = header.putObject("listing").put("selector", listing.selector);
            listing.namespaces.forEach(search.putArray("namespaces")::add);
            listing.skipped.forEach(search.putArray("skipped")::add);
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

    /** Every member is required, so that a header that was cut short does not pass for one that has nothing to tell. */
    private record Reader(Document header) {
        String text(String pointer) {
            return expect(pointer, JsonNode::isTextual, "a string").textValue();
        }

        Stream<String> items(String pointer) {
            return IntStream.range(
                            0, expect(pointer, JsonNode::isArray, "a list").size())
                    .mapToObj(index -> pointer + "/" + index);
        }

        ObjectId object(String item) {
            return new ObjectId(
                    text(item + "/group"), text(item + "/kind"), text(item + "/namespace"), text(item + "/name"));
        }

        private JsonNode expect(String pointer, Predicate<JsonNode> fits, String expected) {
            JsonNode value = header.value().at(pointer);
            if (!fits.test(value)) {
                throw new BadInputException(header.position(JsonPointer.compile(pointer))
                        + ": the snapshot is damaged: " + pointer.replace('/', '.') + " must be " + expected);
            }
            return value;
        }
    }
}
