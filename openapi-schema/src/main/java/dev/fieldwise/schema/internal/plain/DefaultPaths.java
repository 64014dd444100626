package dev.fieldwise.schema.internal.plain;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the defaults of a schema lie, so that filling them in visits nothing else. It is worked out once, and as far as it is used. */
public final class DefaultPaths {
    /** Schemas that all hold for the value. */
    public final List<JsonSchema> schemas;

    /** Whether the defaults here depend on the value, or on the names or positions of its parts. The rest is then empty. */
    public final boolean isConditional;

    public final Map<String, JsonNode> defaults = new LinkedHashMap<>();

    /** The declared members that have a default somewhere below them. */
    public final Map<String, Supplier<DefaultPaths>> members = new LinkedHashMap<>();

    /** The same for all items, and for all values of a map that declares no members. */
    public final @Nullable Supplier<DefaultPaths> elements;

    DefaultPaths(List<JsonSchema> schemas) {
        this.schemas = schemas;
        Set<JsonSchema> parts = JsonSchema.parts(schemas, JsonType.ALL);
        List<JsonSchema> items = below(parts, part -> Stream.ofNullable(part.items.rest()));
        List<JsonSchema> values = below(parts, part -> Stream.ofNullable(part.members.additional()));
        boolean hasNames =
                parts.stream().anyMatch(part -> !part.members.properties().isEmpty());
        isConditional = leadsToDefault(schemas)
                && (parts.stream().anyMatch(DefaultPaths::isIrregular)
                        || (leadsToDefault(values) && (hasNames || !items.isEmpty()))
                        || (!items.isEmpty() && hasNames));
        elements = isConditional ? null : lazily(items.isEmpty() ? values : items);
        for (JsonSchema part : isConditional ? Set.<JsonSchema>of() : parts) {
            for (String name : part.members.properties().keySet()) {
                List<JsonSchema> member = below(parts, each -> each.members.of(name).stream());
                Optional.ofNullable(JsonSchema.defaultOf(member)).ifPresent(value -> defaults.put(name, value));
                Optional.ofNullable(lazily(member)).ifPresent(paths -> members.put(name, paths));
            }
        }
    }

    private static boolean isIrregular(JsonSchema part) {
        return part.discriminator != null
                || part.branches().findAny().isPresent()
                || !part.members.patterns().isEmpty()
                || part.members.unevaluated() != null
                || !part.items.prefix().isEmpty()
                || part.items.unevaluated() != null;
    }

    private static @Nullable Supplier<DefaultPaths> lazily(List<JsonSchema> schemas) {
        AtomicReference<@Nullable DefaultPaths> known = new AtomicReference<>();
        return leadsToDefault(schemas)
                ? () -> Objects.requireNonNullElseGet(known.get(), () -> known.updateAndGet(none -> of(schemas)))
                : null;
    }

    private static DefaultPaths of(List<JsonSchema> schemas) {
        return schemas.size() == 1 ? schemas.get(0).defaultPaths() : new DefaultPaths(schemas);
    }

    /** Whether a member at any depth may have one. A discriminator can lead anywhere. */
    private static boolean leadsToDefault(List<JsonSchema> schemas) {
        Set<JsonSchema> seen = new HashSet<>(schemas);
        for (Deque<JsonSchema> pending = new ArrayDeque<>(schemas); !pending.isEmpty(); ) {
            JsonSchema next = pending.remove();
            if (next.discriminator != null
                    || next.members.properties().values().stream()
                            .anyMatch(member -> JsonSchema.defaultOf(List.of(member)) != null)
                    || Stream.concat(
                                    next.members.patterns().values().stream(),
                                    Stream.ofNullable(next.members.additional()))
                            .anyMatch(member -> member.own.defaultValue() != null)) {
                return true;
            }
            Stream.of(
                            next.bases().stream(),
                            next.branches(),
                            next.members.properties().values().stream(),
                            next.members.patterns().values().stream(),
                            next.items.prefix().stream(),
                            Stream.of(
                                            next.members.additional(),
                                            next.members.unevaluated(),
                                            next.items.rest(),
                                            next.items.unevaluated())
                                    .filter(Objects::nonNull))
                    .flatMap(each -> each)
                    .filter(seen::add)
                    .forEach(pending::add);
        }
        return false;
    }

    private static List<JsonSchema> below(Set<JsonSchema> parts, Function<JsonSchema, Stream<JsonSchema>> step) {
        return parts.stream().flatMap(step).toList();
    }
}
