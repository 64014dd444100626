package dev.fieldwise.kinds.internal.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a ConfigMap. */
public final class ConfigMaps implements Strategy {
    private static final int MOST_BYTES = 1024 * 1024;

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
            validateKey(entry);
            Field twin = binaryData.get(entry.name());
            if (twin.isSet()) {
                entry.invalid("the key is in binaryData too", entry, twin);
            }
            bytes += entry.text().getBytes(UTF_8).length;
        }
        for (Field entry : binaryData.members()) {
            validateKey(entry);
            bytes += entry.bytes().length;
        }
        validateSize((data.isEmpty() ? binaryData : data).causeAt("[]"), bytes);
    }

    @Override
    public void validateUpdate(Field configMap) {
        validateImmutable(configMap, "data", "binaryData");
    }

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.of("Data", row -> row.size("data") + row.size("binaryData")), Column.AGE);
    }

    /** This rule and the next two hold for a Secret too. */
    static void validateKey(Field entry) {
        if (!Names.CONFIG_KEY.allows(entry.name())) {
            entry.invalid("the key must be at most 253 " + Names.CONFIG_KEY.description());
        }
    }

    /** Only the values count. */
    static void validateSize(Field data, long bytes) {
        if (bytes > MOST_BYTES) {
            data.report(Reason.TOO_LONG, "the values must be at most " + MOST_BYTES + " bytes in all");
        }
    }

    /** Once {@code immutable} is true, neither it nor the data can change. */
    static void validateImmutable(Field object, String... data) {
        if (object.get("immutable").old().isTrue()) {
            object.get("immutable").as(Reason.FORBIDDEN).immutable();
            for (String name : data) {
                object.get(name).as(Reason.FORBIDDEN).immutable();
            }
        }
    }
}
