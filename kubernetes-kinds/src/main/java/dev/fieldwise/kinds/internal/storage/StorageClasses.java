package dev.fieldwise.kinds.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.kinds.internal.common.NodeLabelWarnings;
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
    private static final int MOST_ENTRIES = 512;
    private static final int MOST_BYTES = 256 * 1024;

    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE).columns(StorageClasses::columns);
    }

    @Override
    public void validate(Field storageClass) {
        storageClass.get("provisioner").required().matches(DriverNames.QUALIFIED);
        validateParameters(storageClass.get("parameters"));
        storageClass.get("reclaimPolicy").unlessEmpty().oneOf("Delete", "Retain");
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
        Field parameters = storageClass.get("parameters");
        if (!parameters.isSet() && !parameters.old().isSet()) {
            parameters
                    .orAsGiven()
                    .forbidden("to an empty map in an update, which the server takes for a change; take it out");
        }
        storageClass.get("volumeBindingMode").immutable();
    }

    @Override
    public void warn(Field storageClass) {
        storageClass
                .get("allowedTopologies")
                .items()
                .forEach(term -> NodeLabelWarnings.warnOfExpressions(term.get("matchLabelExpressions")));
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

    /** A map that is handed to a storage driver. */
    static void validateParameters(Field parameters) {
        if (parameters.as(Reason.TOO_LONG).maxItems(MOST_ENTRIES).isValid()) {
            parameters.get("").causeAt(parameters).must(false, "the key must not be empty");
            validateSize(parameters);
        }
    }

    static void validateSize(Field map) {
        long bytes = map.members().stream()
                .mapToLong(entry -> (entry.name() + entry.text()).getBytes(UTF_8).length)
                .sum();
        if (bytes > MOST_BYTES) {
            map.report(Reason.TOO_LONG, "must be at most " + MOST_BYTES + " bytes in all");
        }
    }
}
