package dev.fieldwise.model.plain;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.fieldwise.yaml.ManifestReader;
import java.lang.annotation.Annotation;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the JSON Schema of a record or a class, whose members are those that Jackson sees. */
final class JavaSchemas {
    private static final Map<Class<?>, String> SCALARS = Map.ofEntries(
            Map.entry(String.class, "type: string"),
            Map.entry(Character.class, "type: string, minLength: 1, maxLength: 1"),
            Map.entry(Boolean.class, "type: boolean"),
            Map.entry(Byte.class, "type: integer, minimum: -128, maximum: 127"),
            Map.entry(Short.class, "type: integer, minimum: -32768, maximum: 32767"),
            Map.entry(Integer.class, "type: integer, format: int32"),
            Map.entry(Long.class, "type: integer, format: int64"),
            Map.entry(BigInteger.class, "type: integer"),
            Map.entry(Float.class, "type: number"),
            Map.entry(Double.class, "type: number"),
            Map.entry(BigDecimal.class, "type: number"),
            Map.entry(byte[].class, "type: string, format: byte"),
            Map.entry(UUID.class, "type: string, format: uuid"),
            Map.entry(Instant.class, "type: string, format: date-time"),
            Map.entry(OffsetDateTime.class, "type: string, format: date-time"),
            Map.entry(LocalDate.class, "type: string, format: date"));

    private final ObjectMapper mapper = Conversions.Jackson.MAPPER;
    private final ObjectNode definitions = mapper.createObjectNode();
    private final Map<JavaType, String> names = new HashMap<>();

    private JavaSchemas() {}

    /** A document whose root is the class. */
    static ObjectNode of(Class<?> type) {
        JavaSchemas schemas = new JavaSchemas();
        ObjectNode root = schemas.schemaOf(schemas.mapper.constructType(type), type.getName());
        return root.set("$defs", schemas.definitions);
    }

    private ObjectNode schemaOf(JavaType type, String place) {
        Class<?> raw = type.isPrimitive() ? ClassUtil.wrapperType(type.getRawClass()) : type.getRawClass();
        ObjectNode schema = mapper.createObjectNode();
        if (SCALARS.containsKey(raw) || raw.getName().equals("java.net.URI")) {
            return keywords(SCALARS.getOrDefault(raw, "type: string"), place);
        }
        if (type.isJavaLangObject() || JsonNode.class.isAssignableFrom(raw)) {
            return schema;
        }
        if (type.isMapLikeType()) {
            return schema.put("type", "object").set("additionalProperties", schemaOf(type.getContentType(), place));
        }
        if (type.isContainerType()) {
            ObjectNode items = schemaOf(type.getContentType(), place);
            if (Set.class.isAssignableFrom(raw)) {
                schema.put("uniqueItems", true);
                if (items.has("enum") || items.path("type").asText().matches("string|integer|number|boolean")) {
                    schema.put("x-kubernetes-list-type", "set");
                }
            }
            return schema.put("type", "array").set("items", items);
        }
        if (raw.isEnum()) {
            return schema.set("enum", mapper.valueToTree(raw.getEnumConstants()));
        }
        if (raw.getName().startsWith("java.")) {
            throw new IllegalArgumentException(
                    place + " has the type " + raw.getName() + ", which has no JSON Schema here");
        }
        AnnotatedMember asValue = describe(type).findJsonValueAccessor();
        return asValue != null ? schemaOf(asValue.getType(), place) : schema.put("$ref", "#/$defs/" + define(type));
    }

    private String define(JavaType type) {
        String name = names.get(type);
        if (name == null) {
            String simple = type.getRawClass().getSimpleName().replaceAll("\\W", "_");
            name = definitions.has(simple) ? simple + names.size() : simple;
            names.put(type, name);
            ObjectNode schema = definitions.putObject(name);
            BeanDescription bean = describe(type);
            if (type.isAbstract()) {
                addSubtypes(schema, bean);
            } else {
                addMembers(schema, bean);
            }
            annotate(schema, bean.getClassAnnotations()::get, type.getRawClass().getName());
        }
        return name;
    }

    private void addSubtypes(ObjectNode schema, BeanDescription base) {
        schema.putObject("discriminator")
                .put(
                        "propertyName",
                        tagsOf(base.getType())
                                .map(TypeSerializer::getPropertyName)
                                .orElseThrow(
                                        () -> new IllegalArgumentException(
                                                base.getBeanClass().getName()
                                                        + " is abstract, so it needs @JsonTypeInfo with a property, and @JsonSubTypes")));
        for (NamedType subtype : mapper.getSubtypeResolver()
                .collectAndResolveSubtypesByClass(mapper.getSerializationConfig(), base.getClassInfo())) {
            JavaType type = mapper.constructType(subtype.getType());
            if (!type.isAbstract()) {
                String name = define(type);
                schema.withArrayProperty("oneOf").addObject().put("$ref", "#/$defs/" + name);
                schema.withObject("/discriminator/mapping").put(tagOf(type), "#/$defs/" + name);
            }
        }
    }

    private void addMembers(ObjectNode schema, BeanDescription bean) {
        ObjectNode members = schema.put("type", "object")
                .put("additionalProperties", bean.findAnyGetter() != null)
                .putObject("properties");
        for (BeanPropertyDefinition property : bean.findProperties()) {
            AnnotatedMember accessor = property.getAccessor();
            if (accessor != null) {
                String place = bean.getBeanClass().getName() + "." + property.getInternalName();
                ObjectNode member = schemaOf(accessor.getType(), place);
                annotate(member, accessor::getAnnotation, place);
                requireKeys(member, accessor.getType().getContentType(), place);
                members.set(property.getName(), member);
                if (property.isRequired()) {
                    schema.withArrayProperty("required").add(property.getName());
                }
            }
        }
        tagsOf(bean.getType())
                .ifPresent(tags -> members.putObject(tags.getPropertyName()).put("const", tagOf(bean.getType())));
    }

    private void requireKeys(JsonNode list, @Nullable JavaType item, String place) {
        for (JsonNode key : list.path("x-kubernetes-list-map-keys")) {
            if (item != null
                    && item.isConcrete()
                    && list.path("items").has("$ref")
                    && describe(item).findProperties().stream()
                            .map(BeanPropertyDefinition::getName)
                            .noneMatch(key.asText()::equals)) {
                throw new IllegalArgumentException(place + " is keyed by " + key.asText() + ", which its items lack");
            }
        }
    }

    private Optional<TypeSerializer> tagsOf(JavaType type) {
        try {
            return Optional.ofNullable(mapper.getSerializerProviderInstance().findTypeSerializer(type))
                    .filter(tags -> tags.getPropertyName() != null);
        } catch (JsonMappingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private String tagOf(JavaType type) {
        return tagsOf(type).orElseThrow().getTypeIdResolver().idFromValueAndType(null, type.getRawClass());
    }

    private interface Annotations {
        <A extends Annotation> @Nullable A get(Class<A> type);
    }

    private static void annotate(ObjectNode schema, Annotations annotations, String place) {
        boolean isList = schema.path("type").asText().equals("array");
        Keyed keyed = annotations.get(Keyed.class);
        if (keyed != null || annotations.get(AsSet.class) != null) {
            if (!isList) {
                throw new IllegalArgumentException(place + " is no list, so it can be neither keyed nor a set");
            }
            schema.put("x-kubernetes-list-type", keyed != null ? "map" : "set");
        }
        if (keyed != null) {
            Stream.of(keyed.value()).forEach(schema.putArray("x-kubernetes-list-map-keys")::add);
        }
        if (annotations.get(Atomic.class) != null) {
            schema.put(isList ? "x-kubernetes-list-type" : "x-kubernetes-map-type", "atomic");
        }
        JsonProperty property = annotations.get(JsonProperty.class);
        if (property != null && property.access().name().endsWith("_ONLY")) {
            schema.put(property.access() == JsonProperty.Access.READ_ONLY ? "readOnly" : "writeOnly", true);
        }
        Keywords more = annotations.get(Keywords.class);
        if (more != null) {
            schema.setAll(keywords(more.value(), "@Keywords of " + place));
        }
    }

    private static ObjectNode keywords(String yaml, String place) {
        return (ObjectNode) new ManifestReader(warning -> {})
                .values(place, "---\n{" + yaml + "}")
                .get(0);
    }

    private BeanDescription describe(JavaType type) {
        return mapper.getSerializationConfig().introspect(type);
    }
}
