package dev.fieldwise.kinds.internal.autoscaling;

import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** What {@code kubectl get} shows of a HorizontalPodAutoscaler, which it reads in v2. */
final class AutoscalerColumns {
    private AutoscalerColumns() {}

    static List<Column> all() {
        return List.of(
                Column.NAME,
                Column.of(
                        "Reference",
                        row -> row.text("spec.scaleTargetRef.kind") + "/" + row.text("spec.scaleTargetRef.name")),
                Column.of("Targets", AutoscalerColumns::targets),
                Column.text("MinPods", "spec.minReplicas", Column.UNSET),
                Column.number("MaxPods", "spec.maxReplicas").typed("string"),
                Column.number("Replicas", "status.currentReplicas").typed("string"),
                Column.AGE);
    }

    private static String targets(Row autoscaler) {
        List<String> targets = IntStream.range(0, autoscaler.size("spec.metrics"))
                .mapToObj(index -> target(autoscaler.get("spec.metrics." + index), statusOf(autoscaler, index)))
                .toList();
        return targets.isEmpty() ? Column.NONE : Cells.firstOf(targets, 2, ", ");
    }

    /** The lists line up, except that v1 moves the target for the CPU to the end and leaves its status where it is. */
    private static Row statusOf(Row autoscaler, int index) {
        List<String> targets = autoscaler.each("spec.metrics", AutoscalerColumns::identityOf);
        List<String> statuses = autoscaler.each("status.currentMetrics", AutoscalerColumns::identityOf);
        boolean isReordered = !targets.equals(statuses)
                && statuses.containsAll(targets)
                && Set.copyOf(targets).size() == targets.size()
                && targets.get(targets.size() - 1).equals("Resource cpu");
        return autoscaler.get("status.currentMetrics." + (isReordered ? statuses.indexOf(targets.get(index)) : index));
    }

    private static String identityOf(Row metric) {
        Row source = metric.get(sourceOf(metric));
        return metric.text("type") + " " + source.text("name", source.text("metric.name"));
    }

    private static String sourceOf(Row metric) {
        return metric.text("type").equals("ContainerResource")
                ? "containerResource"
                : metric.text("type").toLowerCase(Locale.ROOT);
    }

    private static String target(Row metric, Row status) {
        String source = sourceOf(metric);
        Row target = metric.get(source + ".target");
        Row current = status.get(source + ".current");
        boolean isAverage = target.has("averageValue");
        String member = isAverage ? "averageValue" : "value";
        String amounts = current.text(member, Column.UNKNOWN) + "/" + target.text(member);
        return switch (source) {
            case "pods" -> amounts;
            case "object", "external" -> amounts + (isAverage ? " (avg)" : "");
            default ->
                metric.text(source + ".name") + ": "
                        + (isAverage
                                ? amounts
                                : percentage(current, Column.UNKNOWN) + "/" + percentage(target, "<auto>"));
        };
    }

    private static String percentage(Row value, String ifUnset) {
        return value.has("averageUtilization") ? value.text("averageUtilization") + "%" : ifUnset;
    }
}
