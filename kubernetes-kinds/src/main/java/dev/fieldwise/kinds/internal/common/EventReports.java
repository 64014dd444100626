package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** The rules that the Events of both groups share. The groups have different names for some fields. */
public final class EventReports {
    private EventReports() {}

    /** An Event with no {@code eventTime} is of the older style, and need not say who reports it. */
    public static void validate(Field event, Field regarding, Field controller, Field note) {
        validateNamespace(event, regarding.get("namespace").orZero());
        if (event.get("eventTime").isSet()) {
            controller.required().matches(Names.QUALIFIED_NAME);
            for (String name : List.of("reportingInstance", "action", "reason")) {
                event.get(name).required().as(Reason.INVALID).maxLength(128);
            }
            note.as(Reason.INVALID).maxLength(1024);
        }
    }

    private static void validateNamespace(Field event, Field regarded) {
        Field own = event.at("metadata.namespace");
        if (own.isEmpty()) {
            return;
        }
        if (event.get("eventTime").isSet()) {
            regarded.must(
                    !regarded.isEmpty() || own.is("default", "kube-system"),
                    "must be set, unless the Event is in default or kube-system");
        } else {
            regarded.must(
                    regarded.is(own.text()) || (regarded.isEmpty() && own.is("default")),
                    "must be the namespace of the Event");
        }
    }
}
