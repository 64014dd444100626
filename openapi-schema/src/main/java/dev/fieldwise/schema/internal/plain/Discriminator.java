package dev.fieldwise.schema.internal.plain;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks a schema by one member of a value: an alternative that is listed beside it, or else a subtype of its own schema. */
public final class Discriminator {
    public final String property;
    private final Map<String, JsonSchema> targets = new LinkedHashMap<>();
    private final Map<JsonSchema, Set<JsonSchema>> ancestorsBySubtype = new LinkedHashMap<>();
    private final List<JsonSchema> alternatives;

    /** The names are those of the document's definitions, which count as values beside those of the mapping. */
    Discriminator(JsonSchema owner, String property, Map<String, JsonSchema> mapping, Map<JsonSchema, String> names) {
        this.property = property;
        alternatives = owner.composition.alternatives();
        for (JsonSchema candidate : alternatives.isEmpty() ? names.keySet() : alternatives) {
            JsonSchema named = alternatives.isEmpty() ? candidate : namedBy(candidate);
            Set<JsonSchema> ancestors = ancestorsOf(candidate);
            boolean isSubtype = ancestors.contains(owner) && !named.equals(owner);
            boolean isAlias = alternatives.isEmpty() && candidate.values.isWrapper() && candidate.reference != null;
            if (isSubtype && !isAlias) {
                ancestorsBySubtype.put(named, ancestors);
            }
            if (names.containsKey(named) && (!alternatives.isEmpty() || ancestors.contains(owner))) {
                targets.put(names.get(named), candidate);
            }
        }
        mapping.forEach((value, target) -> targets.put(
                value,
                alternatives.stream()
                        .filter(alternative -> namedBy(alternative).equals(target))
                        .findFirst()
                        .orElse(target)));
        if (alternatives.isEmpty() && ancestorsBySubtype.isEmpty() && mapping.isEmpty()) {
            targets.clear(); // a parent without children has nothing to tell apart
        }
    }

    /** What an alternative refers to, or else the alternative itself. */
    static JsonSchema namedBy(JsonSchema alternative) {
        List<JsonSchema> bases = alternative.bases();
        return alternative.reference != null
                ? alternative.reference
                : alternative.values.isWrapper() && bases.size() == 1 ? namedBy(bases.get(0)) : alternative;
    }

    /** The schema itself, and all that it inherits from. */
    private static Set<JsonSchema> ancestorsOf(JsonSchema schema) {
        Set<JsonSchema> ancestors = new HashSet<>();
        addAncestors(schema, ancestors);
        return ancestors;
    }

    public Set<String> values() {
        return targets.keySet();
    }

    @Nullable
    public JsonSchema select(JsonNode value) {
        JsonNode name = value.path(property);
        return name.isValueNode() && !name.isNull() ? targets.get(name.asText()) : null;
    }

    boolean hasSubtypes() {
        return !ancestorsBySubtype.isEmpty();
    }

    public boolean isSubtype(JsonSchema schema) {
        return ancestorsBySubtype.containsKey(schema);
    }

    /** Whether what it picked inherits from the schema that it stands in. */
    public boolean leadsBack(JsonSchema picked) {
        return isSubtype(picked) || isSubtype(namedBy(picked));
    }

    /** The alternatives that a value can match without naming them: those that have no name, or list their own values. */
    public List<JsonSchema> unnamed() {
        return alternatives.stream()
                .filter(alternative -> !targets.containsValue(alternative) || listsValues(alternative))
                .toList();
    }

    /** What it may still pick where these schemas are known to hold. A cat can be a kitten, but not a dog. */
    public Stream<JsonSchema> choicesGiven(Set<JsonSchema> known) {
        List<JsonSchema> reached = known.stream().filter(this::isSubtype).toList();
        return Stream.concat(alternatives.stream(), targets.values().stream())
                .filter(target -> Objects.requireNonNullElse(
                                ancestorsBySubtype.get(alternatives.isEmpty() ? target : namedBy(target)),
                                Set.<JsonSchema>of())
                        .containsAll(reached));
    }

    private boolean listsValues(JsonSchema alternative) {
        return alternative.partsOfMember(property).anyMatch(part -> part.values.allowed() != null);
    }

    private static void addAncestors(JsonSchema schema, Set<JsonSchema> ancestors) {
        if (ancestors.add(schema)) {
            schema.bases().forEach(base -> addAncestors(base, ancestors));
        }
    }
}
