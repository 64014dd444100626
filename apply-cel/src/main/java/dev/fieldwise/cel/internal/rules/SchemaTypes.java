package dev.fieldwise.cel.internal.rules;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The types of one node and of all below it. Each object is a type of its own, made when an expression first reaches it. */
@SuppressWarnings("Immutable") // A name always stands for the same type, whenever that is made.
final class SchemaTypes implements CelTypeProvider {
    /** Only a definition that is a list or a map of itself goes deeper. */
    private static final int DEEPEST = 100;

    private final Map<String, CelType> objects = new ConcurrentHashMap<>();

    /** It is empty for an untyped node, and for lists and maps of such, which no rule can name. */
    Optional<CelType> typeOf(CelSchema shape, String path) {
        return typeOf(shape, path, 0);
    }

    private Optional<CelType> typeOf(CelSchema shape, String path, int depth) {
        if (depth > DEEPEST) {
            return Optional.empty();
        }
        return switch (shape.sort()) {
            // No expression can spell this name, which would hide a field.
            case OBJECT -> Optional.of(objects.computeIfAbsent("<" + path + ">", name -> object(name, shape, path)));
            case MAP ->
                typeOf(shape.element(), path + "[]", depth + 1)
                        .map(values -> MapType.create(SimpleType.STRING, values));
            case LIST -> typeOf(shape.element(), path + "[]", depth + 1).map(ListType::create);
            case STRING -> Optional.of(SimpleType.STRING);
            case BYTES -> Optional.of(SimpleType.BYTES);
            case DURATION -> Optional.of(SimpleType.DURATION);
            case DATE, DATE_TIME -> Optional.of(SimpleType.TIMESTAMP);
            case INTEGER -> Optional.of(SimpleType.INT);
            case NUMBER -> Optional.of(SimpleType.DOUBLE);
            case BOOLEAN -> Optional.of(SimpleType.BOOL);
            case INT_OR_STRING -> Optional.of(SimpleType.DYN);
            case UNTYPED, RAW -> Optional.empty();
        };
    }

    private StructType object(String name, CelSchema shape, String path) {
        return StructType.create(
                name,
                ImmutableSet.copyOf(shape.fields().keySet()),
                spelling -> Optional.ofNullable(shape.fields().get(spelling))
                        .flatMap(field -> typeOf(
                                field.shape(),
                                path + "."
                                        + CelSchema.spellingsOf(field.property())
                                                .get(0))));
    }

    @Override
    public ImmutableList<CelType> types() {
        return ImmutableList.copyOf(objects.values());
    }

    @Override
    public Optional<CelType> findType(String name) {
        return Optional.ofNullable(objects.get(name));
    }
}
