package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.ObjectMetas;
import java.util.List;

/** What Kubernetes does to a ResourceClaimTemplate. */
public final class ResourceClaimTemplates implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE).columns(() -> List.of(Column.NAME, Column.AGE));
    }

    @Override
    public void convert(ObjectNode template, String apiVersion) {
        BetaVersions.convertRequests(template, "/spec/spec/devices/requests", apiVersion);
    }

    @Override
    public String defaultedIn(String apiVersion, Features features) {
        return BetaVersions.defaultedIn(apiVersion, features);
    }

    @Override
    public void fillDefaults(Draft template) {
        template.each("spec.spec").forEach(ResourceClaimSpecs::fillDefaults);
    }

    @Override
    public void dropDisabledFields(DisabledFields template) {
        ResourceClaimSpecs.dropDisabledFields(template, "spec.spec");
    }

    @Override
    public void validate(Field template) {
        ObjectMetas.validateOfClaimTemplate(template.at("spec.metadata"));
        ResourceClaimSpecs.validate(template.at("spec.spec"));
    }

    @Override
    public void validateUpdate(Field template) {
        template.get("spec").immutable();
    }

    @Override
    public void validateAmong(ClusterView cluster, Field template) {
        ResourceClaimSpecs.validateAdminAccess(template, template.at("spec.spec"), cluster);
    }
}
