package dev.fieldwise.kinds.internal.autoscaling;

import dev.fieldwise.kinds.internal.common.ResourceNames;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.types.Quantity;
import java.util.List;

/** The rules for the metrics of a HorizontalPodAutoscaler. Those that come from an annotation of version 1 have no types. */
final class Metrics {
    static final Format API_VERSION =
            new Format("a version, or a group, '/' and a version", text -> text.indexOf('/') == text.lastIndexOf('/'));

    /** Before, a reference to an object could have any apiVersion, or none. */
    static final Feature CHECKS_API_VERSIONS = Feature.since(34);

    /** The server checks only the first of these that is set. */
    private static final List<String> SOURCES = List.of("object", "external", "pods", "resource", "containerResource");

    private Metrics() {}

    static void validate(Field metrics) {
        // One bad apiVersion in the live object excuses them all.
        boolean checksVersions = metrics.isOn(CHECKS_API_VERSIONS)
                && metrics.old().items().stream()
                        .allMatch(metric -> API_VERSION.allows(
                                metric.at("object.describedObject.apiVersion").text()));
        for (Field metric : metrics.items()) {
            List<Field> sources =
                    SOURCES.stream().map(metric::get).filter(Field::isSet).toList();
            validateType(metric, sources);
            sources.stream().findFirst().ifPresent(source -> validateSource(source, checksVersions));
        }
    }

    static void validateReference(Field reference) {
        reference.get("kind").required().matches(Names.PATH_SEGMENT);
        reference.get("name").required().matches(Names.PATH_SEGMENT);
    }

    static int signOf(Field quantity) {
        return Quantity.parse(quantity.text()).value().signum();
    }

    private static void validateType(Field metric, List<Field> sources) {
        Field type = metric.get("type").required().oneOf("Object", "External", "Pods", "Resource", "ContainerResource");
        for (String name : SOURCES) {
            if (type.isValid() && name.equalsIgnoreCase(type.text())) {
                metric.get(name).mustBeSet();
                if (sources.size() > 1) {
                    sources.stream()
                            .filter(source -> !source.name().equals(name))
                            .forEach(source -> source.forbidden("for a metric of another type"));
                }
            }
        }
    }

    private static void validateSource(Field source, boolean checksVersions) {
        Field target = source.get("target");
        validateTarget(target);
        switch (source.name()) {
            case "object" -> {
                validateMetricName(source);
                validateReference(source.get("describedObject"));
                if (checksVersions) {
                    source.at("describedObject.apiVersion").matches(API_VERSION);
                }
                target.union("value", "averageValue").atLeastOne(target.get("averageValue"));
            }
            case "external" -> {
                validateMetricName(source);
                target.union("averageValue", "value")
                        .atLeastOne(target.get("averageValue"))
                        .atMostOne();
            }
            case "pods" -> {
                validateMetricName(source);
                target.get("averageValue").mustBeSet();
            }
            case "resource" -> {
                source.get("name").required();
                validateResourceTarget(target);
            }
            default -> {
                source.get("name").required().matches(ResourceNames.OF_CONTAINER);
                validateResourceTarget(target);
                source.get("container").required().matches(Names.DNS_LABEL);
            }
        }
    }

    private static void validateMetricName(Field source) {
        source.at("metric.name").required().matches(Names.PATH_SEGMENT);
    }

    private static void validateResourceTarget(Field target) {
        target.union("averageUtilization", "averageValue")
                .atLeastOne(target.get("averageUtilization"))
                .atMostOne();
    }

    /** The type need not agree with the value that is set. */
    private static void validateTarget(Field target) {
        target.get("type").required().as(Reason.INVALID).oneOf("Utilization", "Value", "AverageValue");
        target.get("averageUtilization").positive();
        for (String name : List.of("value", "averageValue")) {
            target.get(name).ifSet(value -> value.must(signOf(value) > 0, "must be greater than 0"));
        }
    }
}
