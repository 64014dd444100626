package dev.fieldwise.kinds.internal.core;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;

/** The rules that ConfigMaps and Secrets share. */
final class ConfigData {
    private static final int MOST_BYTES = 1024 * 1024;

    private ConfigData() {}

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
