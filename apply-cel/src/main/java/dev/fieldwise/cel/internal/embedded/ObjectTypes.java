package dev.fieldwise.cel.internal.embedded;

import com.google.common.collect.ImmutableCollection;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.StructType;
import java.util.Map;
import java.util.Optional;

/** The object types that an environment knows. */
record ObjectTypes(ImmutableCollection<CelType> types) implements CelTypeProvider {
    ObjectTypes(CelType... types) {
        this(ImmutableList.copyOf(types));
    }

    static StructType object(String name, Map<String, CelType> fields) {
        ImmutableMap<String, CelType> types = ImmutableMap.copyOf(fields);
        return StructType.create(name, types.keySet(), field -> Optional.ofNullable(types.get(field)));
    }

    ObjectTypes and(CelType other) {
        return new ObjectTypes(
                ImmutableList.<CelType>builder().addAll(types).add(other).build());
    }

    @Override
    public Optional<CelType> findType(String name) {
        return types.stream().filter(type -> type.name().equals(name)).findFirst();
    }
}
