package dev.fieldwise.handler.internal.builtin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.typed.RecordType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Drops the fields of features that a stock cluster leaves off. One that the live object uses is evidently on, and stays. */
final class DisabledFields {
    private DisabledFields() {}

    static void drop(RecordType root, Revision revision, Consumer<String> warnings) {
        root.visitRecords(revision.object(), Place.root(), (type, record, place) -> {
            for (Iterator<String> names = record.fieldNames(); names.hasNext(); ) {
                String name = names.next();
                if (type.field(name).facts().neverStored() && !isUsed(root, revision.before(), type, name)) {
                    names.remove();
                    warnings.accept(
                            name + " is dropped from " + type.name() + ", since its feature is off in a stock cluster");
                }
            }
        });
    }

    private static boolean isUsed(RecordType root, JsonNode object, RecordType holder, String field) {
        List<JsonNode> values = new ArrayList<>();
        root.visitRecords(object, Place.root(), (type, record, place) -> {
            if (type.name().equals(holder.name()) && record.has(field)) {
                values.add(record.get(field));
            }
        });
        return !values.isEmpty();
    }
}
