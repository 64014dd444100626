package dev.fieldwise.kinds.internal.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a ConfigMap. */
public final class ConfigMaps implements Strategy {
    @Override
    public Traits traits() {
        return Traits.USUAL.columns(ConfigMaps::columns);
    }

    @Override
    public void validate(Field configMap) {
        Field data = configMap.get("data");
        Field binaryData = configMap.get("binaryData");
        long bytes = 0;
        for (Field entry : data.members()) {
            ConfigData.validateKey(entry);
            Field twin = binaryData.get(entry.name());
            if (twin.isSet()) {
                entry.invalid("the key is in binaryData too", entry, twin);
            }
            bytes += entry.text().getBytes(UTF_8).length;
        }
        for (Field entry : binaryData.members()) {
            ConfigData.validateKey(entry);
            bytes += entry.bytes().length;
        }
        ConfigData.validateSize((data.isEmpty() ? binaryData : data).causeAt("[]"), bytes);
    }

    @Override
    public void validateUpdate(Field configMap) {
        ConfigData.validateImmutable(configMap, "data", "binaryData");
    }

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.of("Data", row -> row.size("data") + row.size("binaryData")), Column.AGE);
    }
}
