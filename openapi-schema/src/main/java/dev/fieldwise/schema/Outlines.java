package dev.fieldwise.schema;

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

/** Gives each named schema of a plain OpenAPI document its {@link Outline}, and finds the places that can have none. */
final class Outlines {
    /** Compositions that refer to each other can combine in more ways than they have schemas. */
    private static final int MOST_COMBINATIONS = 100_000;

    private static final int LONGEST_NAME = 100;

    private final Cursor document;
    private final Map<JsonSchema, Definition> named = new LinkedHashMap<>();
    private final Map<Candidates, Outline> outlines = new HashMap<>();
    private final Map<Candidates, Schema> schemas = new HashMap<>();
    private int combinations;
    private boolean isChecked;

    private record Visit(Candidates candidates, boolean insideAtomic) {}

    private Outlines(Cursor document) {
        this.document = document;
    }

    /** The definitions by their names. A fault shows at once, but each outline is made when it is first needed. */
    static Map<String, Definition> of(Map<JsonSchema, String> names, Cursor document) {
        Outlines all = new Outlines(document);
        Map<String, Definition> byName = new LinkedHashMap<>();
        names.forEach((schema, name) -> {
            Definition definition = Definition.plain(name, schema, () -> all.inline(name, Candidates.of(schema)));
            all.named.put(schema, definition);
            byName.put(name, definition);
        });
        all.check();
        return byName;
    }

    private void check() {
        Set<Visit> seen = new HashSet<>();
        Deque<Visit> pending = new ArrayDeque<>();
        named.keySet().forEach(schema -> pending.add(new Visit(Candidates.of(schema), false)));
        while (!pending.isEmpty()) {
            Visit visit = pending.remove();
            Outline outline = outline(visit.candidates);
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

    private Outline outline(Candidates candidates) {
        return outlines.computeIfAbsent(candidates, unused -> {
            if (!isChecked && candidates.all().count() > 1 && ++combinations > MOST_COMBINATIONS) {
                document.at(candidates.first().place())
                        .fault("the schemas of this document combine in more than " + MOST_COMBINATIONS + " ways");
                document.throwIfFaulty();
            }
            return new Outline(candidates);
        });
    }

    private synchronized Schema inline(String name, Candidates candidates) {
        return outline(candidates)
                .toSchema((step, part) -> schema(name.length() < LONGEST_NAME ? name + "." + step : name, part));
    }

    private Schema schema(String name, Candidates candidates) {
        Schema schema = schemas.get(candidates);
        if (schema == null) {
            Definition definition = definitionOf(candidates);
            if (definition == null && outline(candidates).mayContainItself()) {
                definition = Definition.composed(name, candidates.first().place(), () -> inline(name, candidates));
            }
            schema = definition == null ? inline(name, candidates) : reference(definition, candidates);
            schemas.put(candidates, schema);
        }
        return schema;
    }

    private static Schema reference(Definition definition, Candidates candidates) {
        return Schema.referenceTo(
                definition,
                candidates.first().own.description(),
                candidates.allowedTypes().contains(JsonType.NULL),
                JsonSchema.defaultOf(candidates.certain()));
    }

    /** The definition that the candidates only stand for, perhaps with null as an alternative. */
    private @Nullable Definition definitionOf(Candidates candidates) {
        List<JsonSchema> inner = candidates.possible().isEmpty() ? candidates.certain() : List.of();
        while (inner.size() == 1
                && !named.containsKey(inner.get(0))
                && inner.get(0).values.isWrapper()) {
            JsonSchema wrapper = inner.get(0);
            inner = Stream.concat(
                            wrapper.bases().stream(),
                            wrapper.branches().filter(each -> each.admitsAny(JsonType.NOT_NULL)))
                    .toList();
        }
        return inner.size() == 1 ? named.get(inner.get(0)) : null;
    }
}
