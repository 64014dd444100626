package dev.fieldwise.schema.model;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One node of an OpenAPI schema, reduced to what apply needs. Treat the JSON values in it as read-only.
 *
 * <p>For a document that no cluster published it is an outline, with composition worked out: it has the properties and tags of all
 * bases and alternatives, and only the constraints that hold for every value.
 *
 * @param format the empty string if there is none
 * @param description the empty string if there is none, as in all bundled kinds
 * @param additionalProperties the schema of a map's other keys; that of {@code true} has no keywords
 * @param closed whether {@code additionalProperties} is {@code false}
 * @param reference set for a {@code $ref}, where only the default and the tags of this node count
 * @param rules the node's {@code x-kubernetes-validations}
 * @param origin set only for an outline
 */
public record Schema(
        Type type,
        String format,
        String description,
        Map<String, Schema> properties,
        @Nullable Schema additionalProperties,
        boolean closed,
        @Nullable Schema items,
        boolean nullable,
        @Nullable JsonNode defaultValue,
        Tags tags,
        Constraints constraints,
        @Nullable Reference reference,
        List<ValidationRule> rules,
        @Nullable Origin origin) {

    /**
     * Where an outline was written, and what its branches declare beyond its keywords.
     *
     * @param type the declared one, even where a branch that declares none allows more
     * @param types the declared ones in words, such as {@code string or null}
     * @param isScalar whether none of them is a map or a list
     * @param keyDefaults the defaults of a keyed list's keys, in whichever branch of its items they stand
     */
    public record Origin(
            JsonPointer place,
            Type type,
            String types,
            boolean isScalar,
            Map<String, JsonNode> keyDefaults,
            boolean isReadOnly,
            boolean isWriteOnly) {}

    /** The {@code type} keyword. */
    public enum Type {
        /** A map. */
        OBJECT,
        /** A list. */
        ARRAY,
        /** Text. */
        STRING,
        /** A whole number. */
        INTEGER,
        /** Any number. */
        NUMBER,
        /** True or false. */
        BOOLEAN,
        /** The keyword is absent. */
        ANY;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A link to a named schema. */
    public interface Reference {
        /** The name of the definition, such as {@code io.k8s.api.core.v1.Container}. */
        String name();

        /** The schema of that name, which may itself be a reference. */
        Schema target();

        /** Where it is written, if the document does not name it. Its name then tells where it was first met, and need not be unique. */
        @Nullable
        JsonPointer unnamedAt();
    }

    /** A node that only refers to a definition. */
    public static Schema referenceTo(
            Reference target, String description, boolean nullable, @Nullable JsonNode defaultValue) {
        return new Schema(
                Type.ANY,
                "",
                description,
                Map.of(),
                null,
                false,
                null,
                nullable,
                defaultValue,
                Tags.NONE,
                Constraints.NONE,
                target,
                List.of(),
                null);
    }

    /** Whether this node refers to a composition that the document does not name. */
    public boolean refersToUnnamed() {
        return reference != null && reference.unnamedAt() != null;
    }

    /** The schema at the end of any references. */
    public Schema resolved() {
        return reference == null ? this : reference.target().resolved();
    }

    /** The default of this node, or else of the one that it refers to. */
    public @Nullable JsonNode effectiveDefault() {
        return defaultValue != null || reference == null
                ? defaultValue
                : reference.target().effectiveDefault();
    }

    /** Whether only the server sets it. A CRD cannot say so. */
    public boolean isReadOnly() {
        Origin outline = resolved().origin;
        return outline != null && outline.isReadOnly;
    }

    /** Whether its value is never to be shown. A CRD cannot say so. */
    public boolean isWriteOnly() {
        Origin outline = resolved().origin;
        return outline != null && outline.isWriteOnly;
    }

    /** The name of the definition that this node refers to, or the empty string. */
    public String definitionName() {
        return reference == null ? "" : reference.name();
    }

    /** The schema of a map's member, declared or not, or null if it has none. */
    public @Nullable Schema member(String name) {
        Schema map = resolved();
        Schema declared = map.properties.get(name);
        return declared != null ? declared : map.additionalProperties;
    }
}
