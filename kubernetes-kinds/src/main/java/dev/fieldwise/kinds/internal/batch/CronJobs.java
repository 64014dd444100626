package dev.fieldwise.kinds.internal.batch;

import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.rules.Field;
import java.time.ZoneId;
import java.util.List;

/** What Kubernetes does to a CronJob. */
public final class CronJobs implements Strategy {
    /** The server also finds names that Java's copy of the database leaves out. */
    private static final Format TIME_ZONE = new Format(
            "a name of the tz database, such as Europe/Paris",
            name -> name.matches("EST|MST|HST|ROC|GMT[-+]0|Factory")
                    || (!name.startsWith("SystemV/")
                            && ZoneId.getAvailableZoneIds().contains(name)));

    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS)
                .podSpec("spec.jobTemplate.spec.template.spec")
                .columns(CronJobs::columns);
    }

    @Override
    public void dropDisabledFields(DisabledFields cronJob) {
        cronJob.drop(FeatureGate.WORKLOAD_WITH_JOB, "spec.jobTemplate.spec.scheduling");
    }

    /** Eleven characters are added to it for the name of each Job. */
    @Override
    public void validateName(Field name) {
        name.as(Reason.INVALID).maxLength(52);
    }

    @Override
    public void validate(Field cronJob) {
        Field spec = cronJob.get("spec");
        validateSchedule(spec.get("schedule").required(), spec.get("timeZone"));
        if (!spec.get("timeZone").isKept()) {
            spec.get("timeZone").matches(TIME_ZONE);
        }
        spec.get("concurrencyPolicy").supported();
        for (String count :
                List.of("startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit")) {
            spec.get(count).atLeast(0);
        }
        Field job = spec.at("jobTemplate.spec");
        JobSpecs.validate(job);
        job.get("selector").as(Reason.INVALID).forbidden("in a template, since it is generated");
        Field manual = job.get("manualSelector").as(Reason.NOT_SUPPORTED);
        manual.must(!manual.isTrue(), "may not be true in a template");
    }

    @Override
    public void warn(Field cronJob) {
        // Only a CronJob that an older release stored can have one.
        Field schedule = cronJob.at("spec.schedule");
        if (schedule.text().contains("TZ")) {
            schedule.deprecated("TZ and CRON_TZ in a schedule are not supported; use timeZone");
        }
    }

    @Override
    public void warnOfGeneration(Field cronJob) {
        JobWarnings.warn(cronJob, cronJob.at("spec.jobTemplate.spec"));
    }

    /** Older releases let the schedule begin with a time zone, and one that does may go on doing so. */
    private static void validateSchedule(Field schedule, Field timeZone) {
        if (!schedule.text().contains("TZ")) {
            schedule.matches(CronSchedules.FORMAT);
        } else {
            schedule.must(
                    schedule.old().text().contains("TZ") && !timeZone.isSet(),
                    "may not name a time zone; use timeZone");
        }
    }

    private static List<Column> columns() {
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
}
