package dev.fieldwise.server.internal.registry;

import dev.fieldwise.handler.Verb;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The content types of a PATCH. */
public final class PatchTypes {
    public static final Map<String, Verb> VERBS = Collections.unmodifiableMap(new TreeMap<>(Map.of(
            "application/apply-patch+yaml", Verb.APPLY,
            "application/json-patch+json", Verb.JSON_PATCH,
            "application/merge-patch+json", Verb.MERGE_PATCH,
            "application/strategic-merge-patch+json", Verb.STRATEGIC_PATCH)));

    private PatchTypes() {}

    /** Whether it is any of these but an apply. */
    public static boolean changesLiveObject(Verb verb) {
        return verb != Verb.APPLY && VERBS.containsValue(verb);
    }
}
