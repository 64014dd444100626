package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a MutatingWebhookConfiguration. */
public final class MutatingWebhookConfigurations implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.GENERATIONS, Trait.BARE_FINALIZERS)
                .columns(MutatingWebhookConfigurations::columns);
    }

    @Override
    public void validate(Field configuration) {
        Field webhooks = configuration.get("webhooks");
        Webhooks.validate(webhooks);
        webhooks.items().forEach(webhook -> webhook.get("reinvocationPolicy").oneOf("Never", "IfNeeded"));
    }

    private static List<Column> columns() {
        return List.of(Column.NAME, Column.size("Webhooks", "webhooks"), Column.AGE);
    }
}
