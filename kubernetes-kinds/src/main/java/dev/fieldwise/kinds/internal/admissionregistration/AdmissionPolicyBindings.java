package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.List;

/** What Kubernetes does to a ValidatingAdmissionPolicyBinding or a MutatingAdmissionPolicyBinding. */
public record AdmissionPolicyBindings(boolean mutates) implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.GENERATIONS, Trait.BARE_FINALIZERS)
                .columns(AdmissionPolicyBindings::columns);
    }

    @Override
    public String defaultedIn(String apiVersion, Features features) {
        return mutates ? apiVersion : "admissionregistration.k8s.io/v1";
    }

    @Override
    public void validate(Field binding) {
        Field spec = binding.get("spec");
        spec.get("policyName").required().matches(Names.DNS_SUBDOMAIN);
        spec.get("paramRef").ifSet(AdmissionPolicyBindings::validateParamRef);
        spec.get("matchResources").ifSet(Matching::validateResources);
        if (mutates) {
            Matching.refuseDeletions(spec.get("matchResources"));
            return;
        }
        Field actions = spec.get("validationActions").required().unique();
        actions.items().forEach(Field::supported);
        actions.must(!actions.texts().containsAll(List.of("Deny", "Warn")), "may not have both Deny and Warn");
    }

    private static void validateParamRef(Field reference) {
        reference.union("name", "selector").exactlyOne();
        reference.get("name").matches(Names.PATH_SEGMENT);
        LabelSelectors.validate(reference.get("selector"));
        reference.get("parameterNotFoundAction").required().oneOf("Allow", "Deny");
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("PolicyName", "spec.policyName"),
                Column.of("ParamRef", row -> reference(row.get("spec.paramRef"))),
                Column.AGE);
    }

    private static String reference(Row parameters) {
        if (parameters.has("name")) {
            return parameters.text("namespace", "*") + "/" + parameters.text("name");
        }
        return parameters.has("selector") ? Cells.selector(parameters.get("selector")) : Column.UNSET;
    }
}
