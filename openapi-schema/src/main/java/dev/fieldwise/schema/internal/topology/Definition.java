package dev.fieldwise.schema.internal.topology;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.internal.plain.JsonSchema;
import dev.fieldwise.schema.model.Schema;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A named schema. It is read, and its topology compiled, when first needed and only once. */
public final class Definition implements Schema.Reference {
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

    /**
     * One that follows OpenAPI's own rules.
     *
     * @param written null if the document does not name it
     * @param place set only then
     */
    public Definition(String name, Supplier<Schema> source, @Nullable JsonSchema written, @Nullable JsonPointer place) {
        this.name = name;
        this.source = source;
        this.written = written;
        this.place = place;
    }

    /** The schema as it is written, of which this one is the outline. It is null where Kubernetes' rules hold. */
    public static @Nullable JsonSchema writtenOf(Schema schema) {
        return schema.reference() instanceof Definition definition ? definition.written : null;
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
