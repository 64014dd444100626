package dev.fieldwise.kinds.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.rules.Field;

/** The rules for the maps that are handed to a storage driver. */
final class Parameters {
    private static final int MOST_ENTRIES = 512;
    private static final int MOST_BYTES = 256 * 1024;

    private Parameters() {}

    static void validate(Field parameters) {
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
