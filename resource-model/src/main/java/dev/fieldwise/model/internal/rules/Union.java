package dev.fieldwise.model.internal.rules;

import dev.fieldwise.model.internal.check.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The fields of a record that are alternatives. A fault is shown at the record, whichever field the server names. */
public final class Union {
    private final Field record;
    private final List<String> names;
    private final List<Field> chosen = new ArrayList<>(1);

    Union(Field record, List<String> names) {
        this.record = record;
        this.names = names;
        for (String name : names) {
            assert record.get(name) != null; // fails for a name that the kind lacks
            if (record.json().hasNonNull(name)) {
                chosen.add(record.get(name));
            }
        }
    }

    /** Those that are set, in the order in which they were named. */
    public List<Field> chosen() {
        return chosen;
    }

    /** The cause is that the record is required. */
    public Union atLeastOne() {
        return atLeastOne(record);
    }

    /** The cause is that this field is required. A field that only a newer schema has may be one more alternative. */
    public Union atLeastOne(Field cause) {
        if (chosen.isEmpty() && record.isSet() && record.members().stream().noneMatch(Field::isNewer)) {
            report(cause, Reason.REQUIRED, "one of " + String.join(", ", names) + " is required", record);
        }
        return this;
    }

    /** The cause is that the second one is forbidden. */
    public Union atMostOne() {
        return chosen.size() > 1 ? atMostOne(chosen.get(1)) : this;
    }

    /** The cause is that this field is forbidden. */
    public Union atMostOne(Field cause) {
        if (chosen.size() > 1) {
            String both = chosen.stream().map(Field::name).collect(Collectors.joining(" and "));
            report(cause, Reason.FORBIDDEN, "only one of " + both + " may be set", chosen.toArray(Field[]::new));
        }
        return this;
    }

    public Union exactlyOne() {
        return atLeastOne().atMostOne();
    }

    /** The cause is at this field, whether there are too few or too many. */
    public Union exactlyOne(Field cause) {
        return atLeastOne(cause).atMostOne(cause);
    }

    private void report(Field cause, Reason usual, String message, Field... culprits) {
        record.causeAt(cause).as(cause.reasonOr(usual)).invalid(message, culprits);
    }
}
