package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.kinds.internal.table.Ages;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import java.util.List;
import java.util.stream.Stream;

/** What {@code kubectl get} shows of a Job and of a CronJob. */
final class JobColumns {
    private JobColumns() {}

    static List<Column> job() {
        return List.of(
                Column.NAME,
                Column.of("Status", JobColumns::status),
                Column.of("Completions", JobColumns::completions),
                Column.of("Duration", JobColumns::duration),
                Column.AGE,
                Cells.containers("spec.template").wide(),
                Cells.images("spec.template").wide(),
                Cells.selector("Selector", "spec.selector").wide());
    }

    static List<Column> cronJob() {
        return List.of(
                Column.NAME,
                Column.text("Schedule", "spec.schedule"),
                Column.text("Timezone", "spec.timeZone", Column.NONE),
                Column.of("Suspend", row -> row.flag("spec.suspend") ? "True" : "False")
                        .typed("boolean"),
                Column.size("Active", "status.active"),
                Column.of(
                        "Last Schedule",
                        row -> row.has("status.lastScheduleTime") ? row.since("status.lastScheduleTime") : Column.NONE),
                Column.AGE,
                Cells.containers("spec.jobTemplate.spec.template").wide(),
                Cells.images("spec.jobTemplate.spec.template").wide(),
                Cells.selector("Selector", "spec.jobTemplate.spec.selector").wide());
    }

    private static String status(Row job) {
        return Stream.of("Complete", "Failed", "Terminating", "Suspended", "FailureTarget", "SuccessCriteriaMet")
                .filter(state -> state.equals("Terminating") ? job.isTerminating() : job.holds(state))
                .findFirst()
                .orElse("Running");
    }

    private static String completions(Row job) {
        long parallelism = job.number("spec.parallelism");
        return job.number("status.succeeded") + "/"
                + job.text("spec.completions", parallelism > 1 ? "1 of " + parallelism : "1");
    }

    private static String duration(Row job) {
        return job.time("status.startTime")
                .map(start ->
                        Ages.between(start, job.time("status.completionTime").orElse(job.now())))
                .orElse("");
    }
}
