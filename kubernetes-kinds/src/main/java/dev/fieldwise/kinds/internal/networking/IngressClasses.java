package dev.fieldwise.kinds.internal.networking;

import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to an IngressClass. */
public final class IngressClasses implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS).columns(IngressClasses::columns);
    }

    @Override
    public void validate(Field ingressClass) {
        Field spec = ingressClass.get("spec");
        spec.get("controller").required().maxLength(250).matches(Names.DOMAIN_PREFIXED_PATH);
        spec.get("parameters").ifSet(IngressClasses::validateParameters);
    }

    @Override
    public void validateUpdate(Field ingressClass) {
        ingressClass.at("spec.controller").immutable();
    }

    private static void validateParameters(Field parameters) {
        Ingresses.validateTypedReference(parameters);
        Field scope = parameters.get("scope").oneOf("Cluster", "Namespace");
        if (scope.is("Namespace")) {
            parameters.get("namespace").mustBeSet().matches(Names.DNS_LABEL);
        } else if (scope.is("Cluster")) {
            parameters.get("namespace").forbidden("when the scope is Cluster");
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("Controller", "spec.controller"),
                Column.of(
                        "Parameters",
                        row -> row.has("spec.parameters") ? reference(row.get("spec.parameters")) : Column.NONE),
                Column.AGE);
    }

    private static String reference(Row parameters) {
        return Cells.present(".", parameters.text("kind"), parameters.text("apiGroup")) + "/" + parameters.text("name");
    }
}
