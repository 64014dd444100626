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
import dev.fieldwise.model.internal.rules.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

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
        validateClaimMetadata(template.at("spec.metadata"));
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

    private static void validateClaimMetadata(Field metadata) {
        List<Field> members = new ArrayList<>(metadata.members());
        Stream.of("finalizers", "ownerReferences", "managedFields")
                .map(metadata::get)
                .filter(list -> !list.isSet())
                .forEach(list -> members.add(list.orAsGiven()));
        for (Field member : members) {
            switch (member.name()) {
                case "labels" -> Labels.validate(member);
                case "annotations" -> Labels.validateAnnotations(member);
                default ->
                    member.causeAt(metadata, member.name().equals("uid") ? "uID" : member.name())
                            .forbidden("in a template, which may have only labels and annotations");
            }
        }
    }
}
