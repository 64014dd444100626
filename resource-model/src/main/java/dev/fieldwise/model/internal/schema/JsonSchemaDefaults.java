package dev.fieldwise.model.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ContainerNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.internal.plain.DefaultPaths;
import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.plain.JsonType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in the missing members of a value from the top down. A branch gives its defaults only to a value that takes it. */
public final class JsonSchemaDefaults {
    private final JsonSchemaValidator validator = new JsonSchemaValidator();
    private final Place root;

    JsonSchemaDefaults(Place root) {
        this.root = root;
    }

    void fill(JsonNode value, DefaultPaths paths, int depth) {
        if (paths.isConditional) {
            fill(value, paths.schemas, depth);
            return;
        }
        if (value instanceof ObjectNode map) {
            paths.defaults.forEach((name, fallback) -> {
                if (!map.has(name) && root.admitsDefault(fallback, depth + 1)) {
                    map.set(name, JsonValues.deepCopy(fallback));
                }
            });
            paths.members.forEach((name, below) -> {
                if (map.get(name) instanceof ContainerNode<?> member) {
                    fill(member, below.get(), depth + 1);
                }
            });
        }
        if (paths.elements != null) {
            for (JsonNode element : value) {
                fill(element, paths.elements.get(), depth + 1);
            }
        }
    }

    /** All of the schemas hold for the value. */
    private void fill(JsonNode value, List<JsonSchema> schemas, int depth) {
        if (!value.isContainerNode() || schemas.isEmpty()) {
            return;
        }
        if (schemas.size() == 1 && !schemas.get(0).defaultPaths().isConditional) {
            fill(value, schemas.get(0).defaultPaths(), depth);
            return;
        }
        Set<JsonSchema> parts = fillLevel(value, schemas, depth);
        for (Map.Entry<String, JsonNode> member : value.properties()) {
            if (member.getValue().isContainerNode()) {
                List<JsonSchema> below = ofMember(parts, member.getKey());
                fill(
                        member.getValue(),
                        below.isEmpty() ? present(parts.stream().map(part -> part.members.unevaluated())) : below,
                        depth + 1);
            }
        }
        for (int index = 0; value.isArray() && index < value.size(); index++) {
            int position = index;
            List<JsonSchema> below = present(parts.stream().map(part -> part.items.at(position)));
            fill(
                    value.get(index),
                    below.isEmpty() ? present(parts.stream().map(part -> part.items.unevaluated())) : below,
                    depth + 1);
        }
    }

    /** Defaults can decide which branch is taken, and a branch's own then replace them. It gives all schemas that hold. */
    private Set<JsonSchema> fillLevel(JsonNode value, List<JsonSchema> schemas, int depth) {
        List<JsonSchema> holding = new ArrayList<>(schemas);
        Set<JsonSchema> asked = new HashSet<>();
        Set<String> defaulted = new HashSet<>();
        while (true) {
            Set<JsonSchema> parts = JsonSchema.parts(holding, Set.of(JsonType.of(value)));
            if (value instanceof ObjectNode map) {
                addMembers(map, parts, defaulted, depth);
            }
            List<JsonSchema> taken = new ArrayList<>();
            for (JsonSchema part : parts) {
                if (asked.add(part)) {
                    addTaken(value, part, parts, taken);
                }
            }
            if (taken.isEmpty()) {
                return parts;
            }
            holding.addAll(0, taken);
        }
    }

    private void addMembers(ObjectNode map, Set<JsonSchema> parts, Set<String> defaulted, int depth) {
        for (JsonSchema part : parts) {
            for (String name : part.members.properties().keySet()) {
                JsonNode fallback =
                        map.has(name) && !defaulted.contains(name) ? null : JsonSchema.defaultOf(ofMember(parts, name));
                if (fallback != null && !fallback.equals(map.get(name)) && root.admitsDefault(fallback, depth + 1)) {
                    map.set(name, JsonValues.deepCopy(fallback));
                    defaulted.add(name);
                }
            }
        }
    }

    /** Of several alternatives that match, the first is taken. */
    private void addTaken(JsonNode value, JsonSchema schema, Set<JsonSchema> known, List<JsonSchema> taken) {
        JsonSchema.Composition composition = schema.composition;
        JsonSchema picked = schema.discriminator == null ? null : schema.discriminator.select(value);
        if (picked != null) {
            taken.add(picked);
        }
        for (List<JsonSchema> choice : List.of(composition.oneOf(), composition.anyOf())) {
            if (choice.stream().noneMatch(each -> each.equals(picked) || known.contains(each))) {
                choice.stream()
                        .filter(alternative -> validator.matches(value, alternative))
                        .findFirst()
                        .ifPresent(taken::add);
            }
        }
        if (composition.condition() != null) {
            boolean holds = validator.matches(value, composition.condition());
            taken.addAll(present(Stream.of(holds ? composition.then() : composition.otherwise())));
        }
        composition.dependent().forEach((name, dependent) -> {
            if (value.has(name)) {
                taken.add(dependent);
            }
        });
    }

    private static List<JsonSchema> ofMember(Collection<JsonSchema> parts, String name) {
        List<JsonSchema> schemas = new ArrayList<>();
        parts.forEach(part -> schemas.addAll(part.members.of(name)));
        return schemas;
    }

    private static List<JsonSchema> present(Stream<@Nullable JsonSchema> schemas) {
        return schemas.filter(Objects::nonNull).toList();
    }
}
