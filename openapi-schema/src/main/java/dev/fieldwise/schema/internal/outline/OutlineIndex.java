package dev.fieldwise.schema.internal.outline;

import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.plain.JsonType;
import dev.fieldwise.schema.internal.reading.SchemaNode;
import dev.fieldwise.schema.internal.topology.Definition;
import dev.fieldwise.schema.model.Schema;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each named schema of a plain OpenAPI document its {@link OutlineBuilder}, and finds the places that can have none. */
public final class OutlineIndex {
    /** Compositions that refer to each other can combine in more ways than they have schemas. */
    private static final int MOST_COMBINATIONS = 100_000;

    private static final int LONGEST_NAME = 100;

    private final SchemaNode document;
    private final Map<JsonSchema, Definition> named = new LinkedHashMap<>();
    private final Map<ApplicableSchemas, OutlineBuilder> outlines = new HashMap<>();
    private final Map<ApplicableSchemas, Schema> schemas = new HashMap<>();
    private int combinations;
    private boolean isChecked;

    private record Visit(ApplicableSchemas candidates, boolean insideAtomic) {}

    private OutlineIndex(SchemaNode document) {
        this.document = document;
    }

    /** The definitions by their names. A fault shows at once, but each outline is made when it is first needed. */
    public static Map<String, Definition> of(Map<JsonSchema, String> names, SchemaNode document) {
        OutlineIndex all = new OutlineIndex(document);
        Map<String, Definition> byName = new LinkedHashMap<>();
        names.forEach((schema, name) -> {
            Definition definition =
                    new Definition(name, () -> all.inline(name, ApplicableSchemas.of(schema)), schema, null);
            all.named.put(schema, definition);
            byName.put(name, definition);
        });
        all.check();
        return byName;
    }

    private void check() {
        Set<Visit> seen = new HashSet<>();
        Deque<Visit> pending = new ArrayDeque<>();
        named.keySet().forEach(schema -> pending.add(new Visit(ApplicableSchemas.of(schema), false)));
        while (!pending.isEmpty()) {
            Visit visit = pending.remove();
            OutlineBuilder outline = outline(visit.candidates);
            outline.check(document, visit.insideAtomic);
            outline.forEachPart((part, isAtomic) -> {
                Visit next = new Visit(part, visit.insideAtomic || isAtomic);
                if (!part.all().allMatch(JsonSchema::isLeaf) && definitionOf(part) == null && seen.add(next)) {
                    pending.add(next);
                }
            });
        }
        isChecked = true;
    }

    private OutlineBuilder outline(ApplicableSchemas candidates) {
        return outlines.computeIfAbsent(candidates, unused -> {
            if (!isChecked && candidates.all().count() > 1 && ++combinations > MOST_COMBINATIONS) {
                document.at(candidates.first().place())
                        .fault("the schemas of this document combine in more than " + MOST_COMBINATIONS + " ways");
                document.throwIfFaulty();
            }
            return new OutlineBuilder(candidates);
        });
    }

    private synchronized Schema inline(String name, ApplicableSchemas candidates) {
        return outline(candidates)
                .toSchema((step, part) -> schema(name.length() < LONGEST_NAME ? name + "." + step : name, part));
    }

    private Schema schema(String name, ApplicableSchemas candidates) {
        Schema schema = schemas.get(candidates);
        if (schema == null) {
            Definition definition = definitionOf(candidates);
            if (definition == null && outline(candidates).mayContainItself()) {
                definition = new Definition(
                        name,
                        () -> inline(name, candidates),
                        null,
                        candidates.first().place());
            }
            schema = definition == null ? inline(name, candidates) : reference(definition, candidates);
            schemas.put(candidates, schema);
        }
        return schema;
    }

    private static Schema reference(Definition definition, ApplicableSchemas candidates) {
        return Schema.referenceTo(
                definition,
                candidates.first().own.description(),
                candidates.allowedTypes().contains(JsonType.NULL),
                JsonSchema.defaultOf(candidates.certain()));
    }

    /** The definition that the candidates only stand for, perhaps with null as an alternative. */
    private @Nullable Definition definitionOf(ApplicableSchemas candidates) {
        List<JsonSchema> inner = candidates.possible().isEmpty() ? candidates.certain() : List.of();
        while (inner.size() == 1
                && !named.containsKey(inner.get(0))
                && inner.get(0).values.isWrapper()
                && !inner.get(0).values.isReadOnly()
                && !inner.get(0).values.isWriteOnly()) {
            JsonSchema wrapper = inner.get(0);
            inner = Stream.concat(
                            wrapper.bases().stream(),
                            wrapper.branches().filter(each -> each.admitsAny(JsonType.NOT_NULL)))
                    .toList();
        }
        return inner.size() == 1 ? named.get(inner.get(0)) : null;
    }
}
