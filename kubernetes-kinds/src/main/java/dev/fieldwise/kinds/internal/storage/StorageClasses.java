package dev.fieldwise.kinds.internal.storage;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.kinds.internal.volume.DriverNames;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Kubernetes does to a StorageClass. */
public final class StorageClasses implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE).columns(StorageClasses::columns);
    }

    @Override
    public void validate(Field storageClass) {
        storageClass.get("provisioner").required().matches(DriverNames.QUALIFIED);
        Parameters.validate(storageClass.get("parameters"));
        if (!storageClass.get("reclaimPolicy").isEmpty()) {
            storageClass.get("reclaimPolicy").oneOf("Delete", "Retain");
        }
        storageClass.get("volumeBindingMode").supported();
        Field topologies = storageClass.get("allowedTopologies");
        topologies.items().forEach(term -> validateTopology(term.get("matchLabelExpressions")));
        topologies.uniqueBy(StorageClasses::meaningOf, term -> term.get("matchLabelExpressions"));
    }

    @Override
    public void validateUpdate(Field storageClass) {
        for (String name : List.of("provisioner", "parameters", "reclaimPolicy")) {
            storageClass.get(name).as(Reason.FORBIDDEN).immutable();
        }
        storageClass.get("volumeBindingMode").immutable();
    }

    private static void validateTopology(Field expressions) {
        expressions.as(Reason.DUPLICATE).required();
        expressions.uniqueBy(expression -> expression.get("key"));
        for (Field expression : expressions.items()) {
            expression.get("key").matches(Names.QUALIFIED_NAME);
            expression.get("values").required().uniqueBy(Field::text, value -> value);
        }
    }

    /** The order of keys and of values does not count. */
    private static @Nullable Map<String, Set<String>> meaningOf(Field term) {
        Map<String, Set<String>> values = new HashMap<>();
        for (Field expression : term.get("matchLabelExpressions").items()) {
            values.put(
                    expression.get("key").text(),
                    new HashSet<>(expression.get("values").texts()));
        }
        return values.isEmpty() ? null : values;
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME.showing(row -> row.text("metadata.name") + (isDefault(row) ? " (default)" : "")),
                Column.text("Provisioner", "provisioner"),
                Column.text("ReclaimPolicy", "reclaimPolicy"),
                Column.text("VolumeBindingMode", "volumeBindingMode"),
                Column.flag("AllowVolumeExpansion", "allowVolumeExpansion").typed("string"),
                Column.AGE);
    }

    private static boolean isDefault(Row storageClass) {
        return Stream.of(
                        "storageclass.kubernetes.io/is-default-class",
                        "storageclass.beta.kubernetes.io/is-default-class")
                .map(storageClass.map("metadata.annotations")::get)
                .anyMatch("true"::equals);
    }
}
