package dev.fieldwise.schema.internal.topology;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.internal.plain.PlainSchema;
import dev.fieldwise.schema.model.Schema;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A named schema. It is read, and its topology compiled, when first needed and only once. */
public final class Definition implements Schema.Reference, PlainSchema.Source {
    private final String name;
    private final Supplier<Schema> source;
    private final @Nullable JsonSchema written;
    private final @Nullable JsonPointer place;
    private final Map<String, Topology> topologyByMapType = new ConcurrentHashMap<>();
    private volatile @Nullable Schema schema;

    /** One that keeps Kubernetes' rules. */
    public Definition(String name, Supplier<Schema> source) {
        this(name, source, null, null);
    }

    private Definition(
            String name, Supplier<Schema> source, @Nullable JsonSchema written, @Nullable JsonPointer place) {
        this.name = name;
        this.source = source;
        this.written = written;
        this.place = place;
    }

    /** One that follows OpenAPI's own rules. */
    public static Definition plain(String name, JsonSchema written, Supplier<Schema> outline) {
        return new Definition(name, outline, written, null);
    }

    /** One that the document does not name. */
    public static Definition composed(String name, JsonPointer place, Supplier<Schema> outline) {
        return new Definition(name, outline, null, place);
    }

    @Override
    public Optional<PlainSchema> plainSchema() {
        return Optional.ofNullable(written);
    }

    @Override
    public @Nullable JsonPointer unnamedAt() {
        return place;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Schema target() {
        Schema known = schema;
        if (known == null) {
            known = source.get();
            schema = known;
        }
        return known;
    }

    /** The map type, unless it is empty, stood beside the reference and overrides the definition's own. */
    Topology topology(String mapType, Function<String, Topology> compiler) {
        return topologyByMapType.computeIfAbsent(mapType, type -> Topology.deferred(() -> compiler.apply(type)));
    }

    /** A schema that only refers to this one, and so knows its name. */
    public Schema asReference() {
        return Schema.referenceTo(this, "", false, null);
    }

    @Override
    public String toString() {
        return name;
    }
}
