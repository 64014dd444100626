package dev.fieldwise.schema.internal.topology;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.ListTopology;
import dev.fieldwise.merge.MapTopology;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.Tags;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads from a schema how its values merge. */
public final class TopologyCompiler {
    private final Definition objectMeta;
    private final Function<String, Optional<Definition>> bundled;

    public TopologyCompiler(Definition objectMeta, Function<String, Optional<Definition>> bundled) {
        this.objectMeta = objectMeta;
        this.bundled = bundled;
    }

    /** The topology of a whole object, which has the standard metadata whatever its schema says. */
    public Topology ofResource(Schema schema) {
        Schema root = schema.resolved();
        return Topology.deferred(
                () -> map(root, root.tags().mapType(), root.tags().preserveUnknownFields(), true));
    }

    public Topology ofDefinition(Definition definition, String mapType) {
        if (definition.name().endsWith(".api.resource.Quantity")) {
            return Topology.anyScalar();
        }
        if (definition.name().endsWith(".runtime.RawExtension")) {
            return Topology.opaque();
        }
        return definition.topology(mapType, override -> compile(definition.target(), override, false));
    }

    /** Preserving unknown fields is inherited from ancestors, though not across a reference. */
    private Topology compile(Schema schema, String mapTypeOverride, boolean ancestorPreserves) {
        String mapType = mapTypeOverride.isEmpty() ? schema.tags().mapType() : mapTypeOverride;
        if (schema.reference() instanceof Definition definition) {
            boolean tagsList =
                    !schema.tags().listType().isEmpty() || schema.tags().isAssociative();
            return tagsList
                    ? Topology.deferred(() -> retagged(schema, definition, mapType))
                    : ofDefinition(definition, mapType);
        }
        boolean preserves = ancestorPreserves || schema.tags().preserveUnknownFields();
        return switch (schema.type()) {
            case BOOLEAN -> Topology.bool();
            case INTEGER, NUMBER -> Topology.number();
            case STRING ->
                schema.format().isEmpty() || schema.format().equals("byte") ? Topology.string() : Topology.anyScalar();
            case ARRAY -> list(schema, schema.tags(), preserves);
            case OBJECT -> map(schema, mapType, preserves, schema.tags().embeddedResource());
            case ANY ->
                Topology.untyped(map(schema, mapType, preserves, schema.tags().embeddedResource()));
        };
    }

    /** List tags beside a reference to a list. */
    private Topology retagged(Schema reference, Definition definition, String mapType) {
        Schema target = reference.resolved();
        return target.type() == Schema.Type.ARRAY
                ? list(target, reference.tags(), false)
                : ofDefinition(definition, mapType);
    }

    private MapTopology map(Schema schema, String mapType, boolean preserves, boolean isResource) {
        Map<String, Topology> fields = new HashMap<>();
        schema.properties().forEach((name, property) -> fields.put(name, compile(property, "", preserves)));
        if (isResource) {
            fields.put("apiVersion", Topology.string());
            fields.put("kind", Topology.string());
            Schema metadata = schema.properties().get("metadata");
            if (metadata == null || !metadata.definitionName().equals(objectMeta.name())) {
                fields.put("metadata", ofDefinition(objectMeta, ""));
            }
        }
        MapTopology map = Topology.struct(fields);
        if (schema.additionalProperties() != null) {
            map = map.withOtherKeys(compile(schema.additionalProperties(), "", preserves));
        } else if (!schema.closed() && (preserves || fields.isEmpty())) {
            map = map.withOtherKeys(Topology.freeForm());
        }
        return mapType.equals("atomic") ? map.atomic() : map;
    }

    private Topology list(Schema schema, Tags tags, boolean preserves) {
        Schema item = schema.items();
        Topology items = item == null ? Topology.opaque() : compile(item, "", preserves);
        if (!tags.isAssociative()) {
            return Topology.atomicList(items);
        }
        if (tags.keyFields().isEmpty()) {
            return Topology.set(items);
        }
        Map<String, JsonNode> defaults =
                schema.origin() == null ? Map.of() : schema.origin().keyDefaults();
        return Topology.deferred(() -> {
            ListTopology list = Topology.keyedList(items, tags.keyFields().toArray(String[]::new));
            for (String key : tags.keyFields()) {
                JsonNode fallback = item == null ? null : defaults.getOrDefault(key, keyDefault(item, key));
                list = fallback == null ? list : list.withDefault(key, fallback);
            }
            return list;
        });
    }

    /** Kubernetes' Swagger 2 document has no defaults, and without them {@code port: 80} would not find its item. */
    private @Nullable JsonNode keyDefault(Schema item, String key) {
        return Optional.ofNullable(item.member(key))
                .map(Schema::effectiveDefault)
                .or(() -> bundled.apply(item.definitionName())
                        .map(twin -> twin.target().member(key))
                        .map(Schema::effectiveDefault))
                .orElse(null);
    }
}
