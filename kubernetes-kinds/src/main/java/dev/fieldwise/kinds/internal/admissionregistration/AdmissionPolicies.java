package dev.fieldwise.kinds.internal.admissionregistration;

import dev.fieldwise.kinds.internal.common.Conditions;
import dev.fieldwise.kinds.internal.common.Expressions;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.cel.Cel;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a ValidatingAdmissionPolicy or a MutatingAdmissionPolicy. */
public record AdmissionPolicies(boolean mutates) implements Strategy {
    private static final Format IDENTIFIER = Format.pattern(
            Integer.MAX_VALUE,
            "a CEL identifier: letters, digits and '_', with no digit first, and no reserved word",
            "(?!(?:" + Cel.RESERVED_WORDS + ")$)[A-Za-z_]\\w*");

    private static final Format API_VERSION = new Format(
            "a version, or a group, '/' and a version, such as example.com/v1", AdmissionPolicies::isApiVersion);

    private static final Format AUDIT_KEY =
            new Format(63, Names.LABEL_VALUE.description(), key -> !key.isEmpty() && Names.LABEL_VALUE.allows(key));

    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.GENERATIONS, Trait.BARE_FINALIZERS)
                .withMetadataFixedThroughStatus()
                .columns(this::columns);
    }

    @Override
    public String defaultedIn(String apiVersion, Features features) {
        return mutates ? apiVersion : "admissionregistration.k8s.io/v1";
    }

    @Override
    public void validate(Field policy) {
        Field spec = policy.get("spec");
        spec.get("failurePolicy").oneOf("Fail", "Ignore");
        spec.get("paramKind").ifSet(kind -> {
            kind.get("apiVersion").required().matches(API_VERSION);
            kind.get("kind").required().matches(Names.KIND);
        });
        spec.get("matchConstraints").required().ifSet(match -> {
            match.get("resourceRules").required();
            Matching.validateResources(match);
        });
        Matching.validateConditions(
                spec.get("matchConditions"), spec.get("paramKind").isSet(), PolicyExpressions.losesParams(spec));
        for (Field variable : spec.get("variables").items()) {
            Field name = variable.get("name");
            if (Expressions.trimmed(name).required().isValid()) {
                name.matches(IDENTIFIER);
            }
            Expressions.trimmed(variable.get("expression")).required();
        }
        if (mutates) {
            Matching.refuseDeletions(spec.get("matchConstraints"));
            spec.get("mutations").required().items().forEach(AdmissionPolicies::validateMutation);
            spec.get("reinvocationPolicy").required().oneOf("IfNeeded", "Never");
        } else {
            spec.union("validations", "auditAnnotations").atLeastOne(spec.get("validations"));
            spec.get("validations").items().forEach(AdmissionPolicies::validateValidation);
            validateAuditAnnotations(spec.get("auditAnnotations"));
        }
        PolicyExpressions.validate(spec, mutates);
    }

    @Override
    public void validateStatus(Field policy) {
        for (Field warning : policy.at("status.typeChecking.expressionWarnings").items()) {
            Expressions.trimmed(warning.get("fieldRef")).required();
            warning.get("warning").required();
        }
        Conditions.validate(policy.at("status.conditions"));
    }

    private static void validateMutation(Field mutation) {
        Field type = mutation.get("patchType").required().oneOf("ApplyConfiguration", "JSONPatch");
        if (type.isValid()) {
            boolean isJsonPatch = type.is("JSONPatch");
            mutation.get(isJsonPatch ? "jsonPatch" : "applyConfiguration")
                    .required()
                    .ifSet(patch -> Expressions.trimmed(patch.get("expression")).required());
            mutation.get(isJsonPatch ? "applyConfiguration" : "jsonPatch")
                    .must(false, "may not be set with the patchType " + type.text());
        }
    }

    private static void validateValidation(Field validation) {
        Expressions.trimmed(validation.get("expression")).required();
        Field message = Expressions.trimmed(validation.get("message"));
        message.must(!message.isEmpty(), "may not be blank")
                .must(!message.text().contains("\n") && !message.text().contains("\r"), "must be a single line");
        Field messageExpression = validation.get("messageExpression");
        messageExpression.must(!Expressions.trimmed(messageExpression).isEmpty(), "may not be blank");
        validation.get("reason").oneOf("Forbidden", "Invalid", "RequestEntityTooLarge");
    }

    private static void validateAuditAnnotations(Field annotations) {
        annotations.as(Reason.INVALID).maxItems(20);
        annotations.uniqueBy(annotation -> annotation.get("key"));
        for (Field annotation : annotations.items()) {
            annotation.get("key").matches(AUDIT_KEY);
            validateAuditValue(annotation.get("valueExpression"));
        }
    }

    static void validateAuditValue(Field expression) {
        Expressions.trimmed(expression).as(Reason.REQUIRED).required().maxLength(5 * 1024);
    }

    private static boolean isApiVersion(String text) {
        int slash = text.indexOf('/');
        return Names.DNS_1035_LABEL.allows(text.substring(slash + 1))
                && (slash <= 0 || Names.DNS_SUBDOMAIN.allows(text.substring(0, slash)));
    }

    private List<Column> columns() {
        return List.of(
                Column.NAME,
                mutates ? Column.size("Mutations", "spec.mutations") : Column.size("Validations", "spec.validations"),
                Column.of(
                        "ParamKind",
                        row -> row.has("spec.paramKind")
                                ? row.text("spec.paramKind.apiVersion") + "/" + row.text("spec.paramKind.kind")
                                : Column.UNSET),
                Column.AGE);
    }
}
