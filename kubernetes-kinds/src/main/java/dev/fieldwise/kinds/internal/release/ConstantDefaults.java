package dev.fieldwise.kinds.internal.release;

import dev.fieldwise.model.internal.types.FieldTable;
import dev.fieldwise.model.internal.types.MapType;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.model.internal.types.ScalarType;
import dev.fieldwise.model.internal.types.StoredType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The defaults of the learned table for one kind, and where its lists of resources are. */
final class ConstantDefaults {
    private final String kind;
    private final Set<String> leftToStrategy;
    private final Map<RecordType, Plan> plans = new ConcurrentHashMap<>();

    /** The few fields of a record that need looking at. */
    record Plan(List<RecordType.Field> defaulted, List<RecordType.Field> resourceLists) {}

    ConstantDefaults(String kind, Set<String> leftToStrategy) {
        this.kind = kind;
        this.leftToStrategy = leftToStrategy;
    }

    Plan of(RecordType type) {
        Plan plan = plans.get(type);
        return plan != null ? plan : plans.computeIfAbsent(type, this::plan);
    }

    private Plan plan(RecordType type) {
        Collection<RecordType.Field> fields = type.fields().values();
        return new Plan(
                fields.stream()
                        .filter(field ->
                                hasDefault(field) && !leftToStrategy.contains(type.name() + "." + field.name()))
                        .toList(),
                fields.stream()
                        .filter(field ->
                                isResourceList(field.type()) && type.name().startsWith("core."))
                        .toList());
    }

    private static boolean isResourceList(StoredType type) {
        return type instanceof MapType map && map.values() == ScalarType.QUANTITY;
    }

    private boolean hasDefault(RecordType.Field field) {
        FieldTable.Facts facts = field.facts();
        return facts.usualValue() != null
                && !facts.byRule()
                && (facts.onlyIn().isEmpty() || facts.onlyIn().contains(kind));
    }
}
