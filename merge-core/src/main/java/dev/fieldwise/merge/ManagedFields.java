package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Timestamps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code metadata.managedFields}. */
public final class ManagedFields {
    static final String NAME = "managedFields";
    static final FieldPath PATH = FieldPath.of("metadata", NAME);

    private static final String FIELDS_TYPE = "FieldsV1";
    private static final Comparator<ManagedEntry> STORED_ORDER = Comparator.comparing(
                    (ManagedEntry entry) -> entry.owner().operation())
            .thenComparing(ManagedEntry.OLDEST_FIRST)
            .thenComparing(entry -> entry.owner().manager(), JsonValues.TEXT_ORDER)
            .thenComparing(entry -> entry.owner().apiVersion(), JsonValues.TEXT_ORDER)
            .thenComparing(entry -> entry.owner().subresource(), JsonValues.TEXT_ORDER);

    private ManagedFields() {}

    /**
     * The entries of an object. Of two with one identity, the later counts.
     *
     * @throws InvalidObjectException if any is malformed
     */
    public static List<ManagedEntry> read(JsonNode object) {
        return read(object, null);
    }

    /** {@code likely} is a guess at one entry. Where the stored one agrees, it reuses the guess's nodes, so later walks can skip them. */
    static List<ManagedEntry> read(JsonNode object, @Nullable ManagedEntry likely) {
        return read(stored(object), Envelope.KUBERNETES, likely);
    }

    /** The same from the list itself. */
    static List<ManagedEntry> read(JsonNode stored, Envelope envelope, @Nullable ManagedEntry likely) {
        FieldPath path = envelope == Envelope.NONE ? FieldPath.of(NAME) : PATH;
        if (!stored.isArray() && !stored.isNull() && !stored.isMissingNode()) {
            throw new InvalidObjectException(Subject.LIVE, path, "expected a list, got " + JsonValues.describe(stored));
        }
        Map<Owner, ManagedEntry> entries = new LinkedHashMap<>();
        List<Problem> problems = new ArrayList<>();
        for (int index = 0; index < stored.size(); index++) {
            try {
                ManagedEntry entry = readEntry(stored.get(index), envelope, likely);
                entries.put(entry.owner().identity(), entry);
            } catch (IllegalArgumentException e) {
                problems.add(new Problem(path.child(new PathElement.Index(index)), String.valueOf(e.getMessage())));
            }
        }
        if (!problems.isEmpty()) {
            throw new InvalidObjectException(Subject.LIVE, problems);
        }
        return List.copyOf(entries.values());
    }

    /** The entries, or none if any is malformed. */
    static List<ManagedEntry> readIfPossible(JsonNode object) {
        try {
            return read(object);
        } catch (InvalidObjectException undecodable) {
            return List.of();
        }
    }

    /**
     * The topology that the entries of some objects imply, for a kind with no schema. They name the keys of lists, the items of
     * sets, and what is owned whole. Whatever they do not describe is {@link Topology#freeForm()}.
     *
     * @param objects states of one object, in one version
     * @param metadata the topology of their {@code metadata}
     */
    public static Topology impliedTopology(List<? extends JsonNode> objects, Topology metadata) {
        return ImpliedTopology.of(objects, metadata);
    }

    /** A copy of the object with these entries, in Kubernetes' order. Empty entries are left out. */
    public static ObjectNode with(JsonNode object, Collection<ManagedEntry> entries) {
        ObjectNode copy = (ObjectNode) JsonValues.deepCopy(content(object));
        List<ManagedEntry> ordered = ordered(entries);
        if (!ordered.isEmpty()) {
            copy.withObjectProperty("metadata").set(NAME, write(ordered));
        }
        return copy;
    }

    static ArrayNode write(List<ManagedEntry> entries) {
        ArrayNode stored = JsonNodeFactory.instance.arrayNode(entries.size());
        entries.forEach(entry -> writeEntry(entry, stored.addObject()));
        return stored;
    }

    static JsonNode stored(JsonNode object) {
        return object.path("metadata").path(NAME);
    }

    /** The object less its managedFields, sharing all the rest. */
    static ObjectNode content(JsonNode object) {
        return stored(object).isMissingNode()
                ? JsonValues.shallowCopy(object)
                : JsonValues.withoutMetadata(object, NAME);
    }

    static List<ManagedEntry> ordered(Collection<ManagedEntry> entries) {
        List<ManagedEntry> ordered = new ArrayList<>(entries);
        ordered.removeIf(entry -> entry.fields().isEmpty());
        ordered.sort(STORED_ORDER);
        return ordered;
    }

    private static ManagedEntry readEntry(JsonNode entry, Envelope envelope, @Nullable ManagedEntry likely) {
        boolean isPlain = envelope == Envelope.NONE;
        Owner.Operation operation = switch (text(entry, "operation")) {
            case "Apply" -> Owner.Operation.APPLY;
            case "Update" -> Owner.Operation.UPDATE;
            default -> throw new IllegalArgumentException("operation must be Apply or Update");
        };
        Owner owner =
                new Owner(text(entry, "manager"), operation, text(entry, "apiVersion"), text(entry, "subresource"));
        if (owner.apiVersion().isEmpty() != isPlain) {
            throw new IllegalArgumentException(
                    isPlain ? "a plain resource has no apiVersion" : "apiVersion is required");
        }
        if (!text(entry, "fieldsType").equals(FIELDS_TYPE)) {
            throw new IllegalArgumentException("fieldsType must be " + FIELDS_TYPE);
        }
        JsonNode fieldsV1 = entry.path("fieldsV1");
        FieldSet expected = likely != null && likely.owner().equals(owner) ? likely.fields() : FieldSet.EMPTY;
        FieldSet fields = fieldsV1.isMissingNode()
                ? FieldSet.EMPTY
                : isPlain ? FieldsV1.readExactly(fieldsV1) : FieldsV1.read(fieldsV1, expected);
        return new ManagedEntry(owner, entry.hasNonNull("time") ? Timestamps.parse(text(entry, "time")) : null, fields);
    }

    private static String text(JsonNode entry, String name) {
        JsonNode value = entry.path(name);
        if (!value.isTextual() && entry.hasNonNull(name)) {
            throw new IllegalArgumentException(name + " must be a string");
        }
        return value.isTextual() ? value.textValue() : "";
    }

    private static void writeEntry(ManagedEntry entry, ObjectNode out) {
        Owner owner = entry.owner();
        if (!owner.manager().isEmpty()) {
            out.put("manager", owner.manager());
        }
        out.put("operation", owner.operation().toString());
        if (!owner.apiVersion().isEmpty()) {
            out.put("apiVersion", owner.apiVersion());
        }
        if (entry.time() != null) {
            out.put("time", Timestamps.print(entry.time()));
        }
        out.put("fieldsType", FIELDS_TYPE).set("fieldsV1", FieldsV1.write(entry.fields()));
        if (!owner.subresource().isEmpty()) {
            out.put("subresource", owner.subresource());
        }
    }
}
