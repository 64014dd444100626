package dev.fieldwise.kinds.internal.release;

import dev.fieldwise.model.internal.types.FieldTable;
import dev.fieldwise.model.internal.types.MapType;
import dev.fieldwise.model.internal.types.RecordType;
import dev.fieldwise.model.internal.types.ScalarType;
import dev.fieldwise.model.internal.types.StoredType;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The defaults of the learned table for one kind, and where its lists of resources are. */
final class ConstantDefaults {
    private final String kind;
    private final Set<String> leftToStrategy;
    private final Map<RecordType, Plan> plans = new ConcurrentHashMap<>();

    /** The few fields of a record that need looking at. */
    @SuppressWarnings("ArrayRecordComponent") // a list's iterator costs more than looking at them
    record Plan(RecordType.Field[] defaulted, RecordType.Field[] resourceLists, RecordType.Field[] nullWhenEmpty) {}

    ConstantDefaults(String kind, Set<String> leftToStrategy) {
        this.kind = kind;
        this.leftToStrategy = leftToStrategy;
    }

    Plan of(RecordType type) {
        Plan plan = plans.get(type);
        return plan != null ? plan : plans.computeIfAbsent(type, this::plan);
    }

    private Plan plan(RecordType type) {
        return new Plan(
                fieldsOf(
                        type, field -> hasDefault(field) && !leftToStrategy.contains(type.name() + "." + field.name())),
                fieldsOf(
                        type,
                        field -> isResourceList(field.type()) && type.name().startsWith("core.")),
                fieldsOf(type, RecordType.Field::isNullWhenEmpty));
    }

    private static RecordType.Field[] fieldsOf(RecordType type, Predicate<RecordType.Field> wanted) {
        return type.fields().values().stream().filter(wanted).toArray(RecordType.Field[]::new);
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
