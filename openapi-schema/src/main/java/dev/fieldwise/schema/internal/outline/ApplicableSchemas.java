package dev.fieldwise.schema.internal.outline;

import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.plain.JsonType;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The schemas that describe one place in an object, whichever branches its value and those around it take.
 *
 * @param certain those that always hold, the most specific first
 * @param possible for each branch that says more, the schemas that it adds
 */
record ApplicableSchemas(List<JsonSchema> certain, Set<List<JsonSchema>> possible) {
    static ApplicableSchemas of(JsonSchema schema) {
        return new ApplicableSchemas(List.of(schema), Set.of());
    }

    static ApplicableSchemas of(Collection<JsonSchema> certain, Stream<? extends Collection<JsonSchema>> branches) {
        Set<JsonSchema> known = new LinkedHashSet<>(certain);
        Set<List<JsonSchema>> possible = new LinkedHashSet<>();
        branches.map(branch -> branch.stream()
                        .filter(schema -> !known.contains(schema))
                        .distinct()
                        .toList())
                .filter(branch -> !branch.isEmpty())
                .forEach(possible::add);
        return new ApplicableSchemas(List.copyOf(known), possible);
    }

    boolean isEmpty() {
        return certain.isEmpty() && possible.isEmpty();
    }

    Stream<JsonSchema> all() {
        return possible.isEmpty()
                ? certain.stream()
                : Stream.concat(certain.stream(), possible.stream().flatMap(List::stream));
    }

    JsonSchema first() {
        return all().findFirst().orElseThrow();
    }

    /** The types that a value may have. */
    Set<JsonType> allowedTypes() {
        return typesOf(certain);
    }

    /** Those of them that the schemas speak of. There are fewer where only some branches describe this place. */
    Set<JsonType> declaredTypes() {
        if (possible.isEmpty()) {
            return allowedTypes();
        }
        Set<JsonType> declared = EnumSet.noneOf(JsonType.class);
        possible.stream()
                .map(ApplicableSchemas::typesOf)
                .filter(types -> !types.equals(JsonType.ALL))
                .forEach(declared::addAll);
        return declared.isEmpty() || !allowedTypes().equals(JsonType.ALL) ? allowedTypes() : declared;
    }

    /** With all that these schemas are composed of, for a value of the given types. */
    ApplicableSchemas expanded(Set<JsonType> types) {
        Set<JsonSchema> known = JsonSchema.parts(certain, types);
        Set<Set<JsonSchema>> branches = new LinkedHashSet<>();
        Set<JsonSchema> seen = new HashSet<>(known);
        Deque<Collection<JsonSchema>> pending = new ArrayDeque<>(possible);
        addBranches(known, seen, pending);
        while (!pending.isEmpty()) {
            Collection<JsonSchema> next = pending.remove();
            if (next.stream().allMatch(schema -> schema.admitsAny(types))) {
                Set<JsonSchema> branch = JsonSchema.parts(next, types);
                branches.add(branch);
                addBranches(branch, seen, pending);
            }
        }
        return of(known, branches.stream());
    }

    /** The schemas for a part of the value, once these are expanded. The functions give those that always hold, and those that may. */
    private ApplicableSchemas below(
            Function<JsonSchema, List<JsonSchema>> always, Function<JsonSchema, Stream<JsonSchema>> maybe) {
        Function<List<JsonSchema>, List<JsonSchema>> step = schemas -> schemas.stream()
                .flatMap(schema -> always.apply(schema).stream())
                .toList();
        return of(
                step.apply(certain),
                Stream.concat(possible.stream().map(step), all().flatMap(maybe).map(List::of)));
    }

    ApplicableSchemas member(String name) {
        if (possible.isEmpty() && certain.size() == 1) {
            return new ApplicableSchemas(certain.get(0).members.of(name), Set.of());
        }
        return below(schema -> schema.members.of(name), schema -> Stream.empty());
    }

    /** For the members that no schema names. */
    ApplicableSchemas otherMembers() {
        return below(
                schema -> telling(schema.members.patterns().isEmpty() ? schema.members.additional() : null)
                        .toList(),
                schema -> Stream.concat(
                        schema.members.patterns().values().stream(),
                        Stream.concat(
                                telling(schema.members.patterns().isEmpty() ? null : schema.members.additional()),
                                telling(schema.members.unevaluated()))));
    }

    ApplicableSchemas items() {
        return below(
                schema -> telling(schema.items.prefix().isEmpty() ? schema.items.rest() : null)
                        .toList(),
                schema -> Stream.concat(
                        schema.items.prefix().stream(),
                        Stream.concat(
                                telling(schema.items.prefix().isEmpty() ? null : schema.items.rest()),
                                telling(schema.items.unevaluated()))));
    }

    private static Set<JsonType> typesOf(List<JsonSchema> schemas) {
        Set<JsonType> types = EnumSet.allOf(JsonType.class);
        schemas.forEach(schema -> types.retainAll(schema.types()));
        return types;
    }

    /** The schema, unless it is absent or {@code false}, which describes no value. */
    private static Stream<JsonSchema> telling(@Nullable JsonSchema schema) {
        return Stream.ofNullable(schema)
                .filter(present -> !present.values.types().isEmpty());
    }

    private static void addBranches(
            Set<JsonSchema> parts, Set<JsonSchema> seen, Deque<Collection<JsonSchema>> pending) {
        for (JsonSchema part : parts) {
            Stream<JsonSchema> picked =
                    part.discriminator == null ? Stream.empty() : part.discriminator.choicesGiven(parts);
            Stream.concat(part.branches(), picked)
                    .filter(branch -> !parts.contains(branch) && seen.add(branch))
                    .forEach(branch -> pending.add(List.of(branch)));
        }
    }
}
