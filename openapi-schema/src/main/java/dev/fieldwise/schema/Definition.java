package dev.fieldwise.schema;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.merge.Topology;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A named schema. It is read, and its topology compiled, when first needed and only once. */
final class Definition implements Schema.Reference {
    private final String name;
    private final Supplier<Schema> source;
    private final Map<String, Topology> topologyByMapType = new ConcurrentHashMap<>();
    private volatile @Nullable Schema schema;

    Definition(String name, Supplier<Schema> source) {
        this.name = name;
        this.source = source;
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
    Schema asReference() {
        return new SchemaReader(reference -> this)
                .read(new Cursor(JsonNodeFactory.instance.objectNode().put("$ref", name)));
    }

    @Override
    public String toString() {
        return name;
    }
}
