package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.kinds.internal.pod.PodWarnings;
import dev.fieldwise.model.internal.rules.Field;

/** What the server warns of in a Job, and in a CronJob's template of one. */
final class JobWarnings {
    private static final int MANY_COMPLETIONS = 100_000;
    private static final int MANY_AT_ONCE = 10_000;

    private JobWarnings() {}

    static void warn(Field object, Field spec) {
        PodWarnings.warnOfName(object);
        PodWarnings.warnOfTemplate(spec.get("template"));
        Field parallelism = spec.get("parallelism");
        if (spec.get("completionMode").is("Indexed")
                && spec.get("completions").number() > MANY_COMPLETIONS
                && parallelism.number() > MANY_AT_ONCE) {
            parallelism.warn(
                    "is over 10000 with over 100000 completions, so the status may have no room for the completed indexes");
        }
    }
}
