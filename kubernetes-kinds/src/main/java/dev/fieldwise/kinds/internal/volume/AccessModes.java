package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** The rules for the access modes of a claim or a PersistentVolume. */
final class AccessModes {
    private static final List<String> OF_NODES = List.of("ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany");

    private AccessModes() {}

    static void validate(Field modes) {
        modes.required().items().forEach(mode -> mode.causeAt(modes).supported());
        List<String> given = modes.texts();
        if (given.contains("ReadWriteOncePod") && given.stream().anyMatch(OF_NODES::contains)) {
            modes.report(Reason.FORBIDDEN, "ReadWriteOncePod must be the only mode");
        }
    }
}
