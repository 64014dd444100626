package dev.fieldwise.model.plain;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.PlainFieldManager;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonValues;
import java.util.List;
import java.util.Map;

/** A value of a {@link ResourceType}, and who owns what in it. It never changes. Store its {@link #json} and its {@link #ownership}. */
public final class PlainResource {
    private final ResourceType type;
    final PlainFieldManager.Tracked tracked;

    PlainResource(ResourceType type, PlainFieldManager.Tracked tracked) {
        this.type = type;
        this.tracked = tracked;
    }

    /** The value as JSON text. */
    public String json() {
        return CompactJson.UNSORTED.print(tracked.value());
    }

    /** A copy of the value. */
    public ObjectNode tree() {
        return (ObjectNode) JsonValues.deepCopy(tracked.value());
    }

    /** The value as maps, lists, strings, numbers and booleans. */
    public Map<String, Object> map() {
        return Conversions.Jackson.MAPPER.convertValue(tracked.value(), new TypeReference<>() {});
    }

    /**
     * The value as a record or another class that Jackson can read. Members that the class lacks are left out.
     *
     * @throws IllegalArgumentException if it does not fit
     */
    public <T> T as(Class<T> javaType) {
        return Conversions.Jackson.MAPPER.convertValue(tracked.value(), javaType);
    }

    /** The resource without its write-only members, for an answer. Do not store it. */
    public PlainResource readable() {
        return new PlainResource(
                type, new PlainFieldManager.Tracked(type.writeOnly.removedFrom(tracked.value()), List.of()));
    }

    /** Who owns what, as JSON text: a list of entries, each with its manager, operation, time and fields in FieldsV1. */
    public String ownership() {
        return CompactJson.UNSORTED.print(ownershipTree());
    }

    /** The same as a tree. */
    public ArrayNode ownershipTree() {
        return tracked.managedFields();
    }

    /** All who own a path. Inside an atomic value they are the owners of that. */
    public List<Owner> ownersOf(FieldPath path) {
        return type.fields.ownersOf(tracked, path);
    }

    /** Shows no content, which may be secret. */
    @Override
    public String toString() {
        return "PlainResource[" + tracked.entries().size() + " entries]";
    }
}
