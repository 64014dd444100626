package dev.fieldwise.kinds.internal.apiregistration;

import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to an APIService. */
public final class ApiServices implements Strategy {
    /** The name follows from the spec, and is checked with it. */
    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.BARE_FINALIZERS)
                .withMetadataFixedThroughStatus()
                .nameFormat(Names.PATH_SEGMENT)
                .columns(ApiServices::columns);
    }

    /** One with no service is served by the API server itself, and so is available from the start. */
    @Override
    public void prepare(PendingWrite write, Field apiService) {
        if (write.isCreation() && !apiService.at("spec.service").isSet()) {
            write.object()
                    .putObject("status")
                    .putArray("conditions")
                    .addObject()
                    .put("type", "Available")
                    .put("status", "True")
                    .put("lastTransitionTime", Timestamps.print(write.now()))
                    .put("reason", "Local")
                    .put("message", "Local APIServices are always available");
        }
    }

    @Override
    public void validate(Field apiService) {
        Field spec = apiService.get("spec");
        Field group = spec.get("group").matches(Names.DNS_SUBDOMAIN);
        Field version = spec.get("version").orZero().matches(Names.DNS_1035_LABEL);
        if (!version.is("v1")) {
            group.required();
        }
        Field name = apiService.at("metadata.name");
        if (!name.is(version.text() + "." + group.text())) {
            name.invalid("must be spec.version, '.' and spec.group", version, group);
        }
        spec.get("groupPriorityMinimum").between(1, 20_000);
        spec.get("versionPriority").between(1, 1000);
        validateConnection(spec);
    }

    @Override
    public void validateStatus(Field apiService) {
        for (Field condition : apiService.at("status.conditions").items()) {
            condition.get("status").oneOf("True", "False", "Unknown");
        }
    }

    private static void validateConnection(Field spec) {
        Field service = spec.get("service");
        Field caBundle = spec.get("caBundle").as(Reason.INVALID);
        Field skipsVerification = spec.get("insecureSkipTLSVerify").as(Reason.INVALID);
        if (!service.isSet()) {
            caBundle.forbidden("without a service");
            skipsVerification.forbidden("without a service");
            return;
        }
        service.get("namespace").required();
        service.get("name").required();
        service.get("port").between(1, 65535);
        if (skipsVerification.isTrue() && caBundle.isSet()) {
            skipsVerification.invalid("may not be true when there is a caBundle", skipsVerification, caBundle);
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.of(
                        "Service",
                        row -> row.has("spec.service")
                                ? row.text("spec.service.namespace") + "/" + row.text("spec.service.name")
                                : "Local"),
                Column.of("Available", row -> availability(row.condition("Available"))),
                Column.AGE);
    }

    private static String availability(Row condition) {
        String status = condition.text("status", "Unknown");
        return status.equals("True") || !condition.has("reason")
                ? status
                : status + " (" + condition.text("reason") + ")";
    }
}
