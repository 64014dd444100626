package dev.fieldwise.manifests.blame;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.blame.OwnedField.Claim;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.TrackedObject;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.merge.internal.JsonNodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A live object as {@code blame} may show it.
 *
 * @param content the object without its managedFields, and with credentials hidden
 * @param realPaths the owned paths that hold a credential, by the paths that they have in the content
 * @param managers those whose fields are asked for; none means all
 */
record BlamedObject(TrackedObject live, JsonNode content, Map<FieldPath, FieldPath> realPaths, Set<String> managers) {
    private static final List<FieldPath> IDENTITY = List.of(
            FieldPath.of("apiVersion"),
            FieldPath.of("kind"),
            FieldPath.of("metadata", "name"),
            FieldPath.of("metadata", "namespace"));

    static BlamedObject of(TrackedObject live, boolean showsSecrets, Set<String> managers) {
        JsonNode content = ManagedFields.with(live.manifest().value(), List.of());
        Mask mask = showsSecrets ? Mask.NONE : Mask.of(live.catalog().schemas(), List.of(content));
        List<FieldPath> hiddenPaths = !mask.hidesAnything()
                ? List.of()
                : live.entries().stream()
                        .flatMap(entry -> entry.fields().paths().stream())
                        .filter(path -> !mask.over(path).equals(path))
                        .toList();
        Mask used = hiddenPaths.isEmpty() ? mask : mask.numbered();
        JsonNode masked = used.over(FieldPath.ROOT, content);
        Map<FieldPath, FieldPath> realPaths = new HashMap<>();
        hiddenPaths.forEach(path -> realPaths.put(used.over(path), path));
        return new BlamedObject(live, masked, realPaths, managers);
    }

    boolean isAskedFor() {
        return managers.isEmpty()
                || live.entries().stream().map(ManagedEntry::owner).anyMatch(this::isAskedFor);
    }

    /** All who own a field, or none if the field is not asked for. */
    List<Claim> ownersOf(FieldPath path) {
        List<Owner> owners = path.isRoot() ? List.of() : live.owners().of(realPaths.getOrDefault(path, path));
        return owners.stream().anyMatch(this::isAskedFor) ? claimsOf(owners) : List.of();
    }

    /** Those who are asked for, and whose fields outside the metadata cannot be told in the object's version. */
    List<Claim> unconverted() {
        return claimsOf(
                live.owners().unconverted().stream().filter(this::isAskedFor).toList());
    }

    private List<Claim> claimsOf(List<Owner> owners) {
        return live.entries().stream()
                .filter(entry -> owners.contains(entry.owner()))
                .map(entry -> new Claim(entry.owner(), entry.time()))
                .toList();
    }

    /** Those that are stored, and then those that are not, since they conflict all the same. */
    List<OwnedField> fields() {
        Target target = live.manifest().target();
        List<OwnedField> fields = new ArrayList<>();
        Set<FieldPath> present = new HashSet<>();
        Part.root(content, live.topology()).walk(part -> {
            present.add(part.path());
            JsonNode value = part.isLeaf() ? part.value() : MissingNode.getInstance();
            fields.add(new OwnedField(target, part.path(), ownersOf(part.path()), part.pointer(), value));
        });
        JsonNode indexed = IndexedList.view(content);
        live.entries().stream()
                .flatMap(entry -> entry.fields().paths().stream())
                .distinct()
                .filter(path -> !present.contains(path) && namesOnlyItemsAmong(present, path))
                .filter(path -> live.topology().locate(indexed, path).isEmpty())
                .forEach(path ->
                        fields.add(new OwnedField(target, path, ownersOf(path), null, MissingNode.getInstance())));
        fields.removeIf(field -> field.owners().isEmpty());
        return fields;
    }

    /** The path of an item holds its key, which may be a value that is hidden. */
    private static boolean namesOnlyItemsAmong(Set<FieldPath> present, FieldPath path) {
        return present.contains(path)
                || (path.elements().get(path.elements().size() - 1) instanceof PathElement.Member
                        && namesOnlyItemsAmong(present, path.parent()));
    }

    /** The content with only the fields that are asked for, and what identifies the object and each item. */
    JsonNode narrowed() {
        return managers.isEmpty() ? content : narrowed(Part.root(content, live.topology()));
    }

    private JsonNode narrowed(Part part) {
        boolean isWanted =
                IDENTITY.contains(part.path()) || !ownersOf(part.path()).isEmpty();
        if (part.isLeaf()) {
            return isWanted ? part.value() : MissingNode.getInstance();
        }
        ArrayNode items = JsonNodeFactory.instance.arrayNode();
        ObjectNode members = JsonNodeFactory.instance.objectNode();
        for (Part child : part.children()) {
            if (child.step() instanceof PathElement.Member member) {
                members.set(member.name(), narrowed(child));
            } else {
                items.add(narrowed(child));
            }
        }
        JsonNode kept = JsonNodes.removeIf(part.value().isArray() ? items : members, JsonNode::isMissingNode);
        if (kept.isEmpty() && !isWanted) {
            return MissingNode.getInstance();
        }
        if (!part.path().isRoot() && part.step() instanceof PathElement.KeyedItem item) {
            JsonNodes.forEachEntry(item.key(), members::putIfAbsent);
        }
        return kept;
    }

    private boolean isAskedFor(Owner owner) {
        return managers.isEmpty() || managers.contains(owner.manager());
    }
}
