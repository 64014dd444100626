package dev.fieldwise.kinds.internal.review;

import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.List;
import java.util.function.Consumer;

/** What Kubernetes does to the kinds that are only questions to the server. They differ in nothing but their rules. */
public record Reviews(Consumer<Field> rules) implements Strategy {
    public static final Reviews SELF_SUBJECT = new Reviews(review -> {});
    public static final Reviews TOKEN =
            new Reviews(review -> review.at("spec.token").required());
    public static final Reviews TOKEN_REQUEST =
            new Reviews(request -> request.at("spec.expirationSeconds").between(600, 1L << 32));
    public static final Reviews SELF_SUBJECT_RULES =
            new Reviews(review -> review.at("spec.namespace").required());
    public static final Reviews SELF_SUBJECT_ACCESS = new Reviews(Reviews::validateAccess);
    public static final Reviews SUBJECT_ACCESS = new Reviews(Reviews::validateSubjectAccess);
    public static final Reviews LOCAL_SUBJECT_ACCESS = new Reviews(Reviews::validateLocalAccess);

    @Override
    public Traits traits() {
        return Traits.of(Trait.REVIEW);
    }

    /** Only a TokenRequest has such a field. */
    @Override
    public void dropDisabledFields(DisabledFields review) {
        review.drop(FeatureGate.API_SERVER_WEBHOOK_AUTHENTICATION_TOKEN, "spec.attestations");
    }

    @Override
    public void validate(Field review) {
        rules.accept(review);
    }

    private static void validateLocalAccess(Field review) {
        validateSubjectAccess(review);
        Field spec = review.get("spec");
        spec.get("nonResourceAttributes").as(Reason.INVALID).forbidden("in a review within a namespace");
        Field namespace = review.at("metadata.namespace");
        if (spec.get("resourceAttributes").isSet() && !namespace.isEmpty()) {
            Field asked = spec.at("resourceAttributes.namespace").orZero();
            asked.must(asked.is(namespace.text()), "must be the namespace of the review");
        }
    }

    private static void validateSubjectAccess(Field review) {
        validateAccess(review);
        Field spec = review.get("spec");
        if (spec.get("groups").isEmpty() && spec.get("user").isEmpty()) {
            spec.get("user").invalid("a user or a group is required");
        }
    }

    private static void validateAccess(Field review) {
        for (Field member : review.get("metadata").members()) {
            if (!List.of("namespace", "managedFields").contains(member.name())) {
                member.causeAt("metadata").as(Reason.INVALID).forbidden("in a review");
            }
        }
        Field spec = review.get("spec");
        Field resource = spec.get("resourceAttributes");
        spec.union("resourceAttributes", "nonResourceAttributes")
                .atLeastOne(resource.as(Reason.INVALID))
                .atMostOne(spec.get("nonResourceAttributes").as(Reason.INVALID));
        resource.get("fieldSelector").ifSet(Reviews::validateSelector);
        resource.get("labelSelector").ifSet(Reviews::validateSelector);
        for (Field requirement : resource.at("fieldSelector.requirements").items()) {
            requirement.get("key").required();
        }
        for (Field requirement : resource.at("labelSelector.requirements").items()) {
            requirement.get("key").matches(Names.QUALIFIED_NAME);
            requirement.get("values").items().forEach(value -> value.matches(Names.LABEL_VALUE));
        }
    }

    /** An operator that the server does not know passes. */
    private static void validateSelector(Field selector) {
        Field raw = selector.get("rawSelector");
        Field requirements = selector.get("requirements");
        if (raw.isEmpty()) {
            requirements.required();
        } else {
            raw.must(requirements.isEmpty(), "may not be set beside requirements");
        }
        requirements.items().forEach(LabelSelectors::validateValuesForOperator);
    }
}
