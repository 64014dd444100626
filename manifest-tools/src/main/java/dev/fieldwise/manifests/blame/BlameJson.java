package dev.fieldwise.manifests.blame;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.manifests.internal.objects.ObjectPatch;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.merge.internal.Timestamps;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lists an object's owned fields for scripts. */
final class BlameJson {
    private final BlamedObject object;
    private final ArrayNode fields = JsonNodeFactory.instance.arrayNode();
    private final Set<FieldPath> present = new HashSet<>();

    private BlameJson(BlamedObject object) {
        this.object = object;
        addPresent(Part.root(object.content(), object.live().topology()));
        addAbsent();
    }

    static JsonNode of(List<BlamedObject> objects) {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        ArrayNode list = report.putArray("objects");
        for (BlamedObject object : objects) {
            ObjectNode json =
                    ObjectPatch.identity(object.live().manifest().target()).set("fields", new BlameJson(object).fields);
            object.unconverted()
                    .forEach(entry -> describe(
                            entry, json.withArrayProperty("unconverted").addObject()));
            list.add(json);
        }
        return report;
    }

    private void addPresent(Part part) {
        present.add(part.path());
        add(part.path()).ifPresent(field -> {
            field.put("pointer", part.pointer().toString());
            if (part.isLeaf()) {
                field.set("value", part.value());
            }
        });
        if (!part.isLeaf()) {
            part.children().forEach(this::addPresent);
        }
    }

    /** A field can be owned and not be stored, as a Secret's {@code stringData} is. It conflicts all the same. */
    private void addAbsent() {
        TrackedObject live = object.live();
        JsonNode content = IndexedList.view(object.content());
        live.entries().stream()
                .flatMap(entry -> entry.fields().paths().stream())
                .distinct()
                .filter(path -> !present.contains(path) && namesOnlyPresentItems(path))
                .filter(path -> live.topology().locate(content, path).isEmpty())
                .forEach(this::add);
    }

    /** The path of an item holds its key, which may be a value that is hidden. */
    private boolean namesOnlyPresentItems(FieldPath path) {
        return present.contains(path)
                || (path.elements().get(path.elements().size() - 1) instanceof PathElement.Member
                        && namesOnlyPresentItems(path.parent()));
    }

    private Optional<ObjectNode> add(FieldPath path) {
        List<ManagedEntry> entries = object.ownersOf(path);
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        ObjectNode field = fields.addObject().put("path", path.toString());
        ArrayNode owners = field.putArray("owners");
        entries.forEach(entry -> describe(entry, owners.addObject()));
        return Optional.of(field);
    }

    private static void describe(ManagedEntry entry, ObjectNode json) {
        Owner owner = entry.owner();
        json.put("manager", owner.manager())
                .put("operation", owner.operation().toString())
                .put("apiVersion", owner.apiVersion())
                .put("subresource", owner.subresource());
        Instant time = entry.time();
        if (time != null) {
            json.put("time", Timestamps.print(time));
        }
    }
}
