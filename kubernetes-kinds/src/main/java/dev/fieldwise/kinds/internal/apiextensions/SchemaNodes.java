package dev.fieldwise.kinds.internal.apiextensions;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Moves about in the schema of a CRD. */
final class SchemaNodes {
    static final String PRESERVE_UNKNOWN_FIELDS = "x-kubernetes-preserve-unknown-fields";
    static final String EMBEDDED_RESOURCE = "x-kubernetes-embedded-resource";
    static final String INT_OR_STRING = "x-kubernetes-int-or-string";
    static final String LIST_TYPE = "x-kubernetes-list-type";
    static final String LIST_MAP_KEYS = "x-kubernetes-list-map-keys";
    static final String MAP_TYPE = "x-kubernetes-map-type";
    static final String VALIDATIONS = "x-kubernetes-validations";

    /** What every resource has, whatever its schema says. */
    static final List<String> STANDARD_FIELDS = List.of("apiVersion", "kind", "metadata");

    private SchemaNodes() {}

    static Field property(Field node, String name) {
        Field properties = node.get("properties");
        return properties.get(name).causeAt(properties, "[" + name + "]");
    }

    static List<Field> properties(Field node) {
        return node.json().path("properties").properties().stream()
                .map(property -> property(node, property.getKey()))
                .toList();
    }

    /** Whether a keyword such as {@code items} holds a schema, and not a list or a boolean. */
    static boolean isSchema(Field keyword) {
        return keyword.json().isObject();
    }

    /** The schemas of the values inside a node's value. */
    static List<Field> children(Field node) {
        List<Field> children = new ArrayList<>(properties(node));
        Stream.of(node.get("items"), node.get("additionalProperties"))
                .filter(SchemaNodes::isSchema)
                .forEach(children::add);
        return children;
    }

    /** The schemas under {@code allOf}, {@code anyOf}, {@code oneOf} and {@code not}. */
    static List<Field> junctors(Field node) {
        List<Field> junctors = new ArrayList<>();
        for (String list : List.of("allOf", "anyOf", "oneOf")) {
            junctors.addAll(node.get(list).items());
        }
        node.get("not").ifSet(junctors::add);
        return junctors;
    }

    /** Calls a rule on a node, and on every schema inside it. */
    static void forEach(Field node, Consumer<Field> rule) {
        rule.accept(node);
        children(node).forEach(child -> forEach(child, rule));
        junctors(node).forEach(junctor -> forEach(junctor, rule));
    }

    /** Calls a rule on each child of a node, with what that was read as. */
    static void forEachChild(Field node, Schema schema, BiConsumer<Field, Schema> rule) {
        schema.properties().forEach((name, property) -> rule.accept(property(node, name), property));
        if (schema.items() != null) {
            rule.accept(node.get("items"), schema.items());
        }
        if (schema.additionalProperties() != null) {
            rule.accept(node.get("additionalProperties"), schema.additionalProperties());
        }
    }

    /** The words say when, such as {@code for an embedded resource}. */
    static void requireType(Field node, String expected, String when) {
        Field type = node.get("type");
        if (!type.is(expected)) {
            type.report(type.isSet() ? Reason.INVALID : Reason.REQUIRED, "must be " + expected + " " + when);
        }
    }

    /** The field at a place inside another. */
    static Field below(Field field, JsonPointer place) {
        if (place.matches()) {
            return field;
        }
        return below(
                field.json().isArray()
                        ? field.items().get(place.getMatchingIndex())
                        : field.get(place.getMatchingProperty()),
                place.tail());
    }
}
