package dev.fieldwise.kinds.internal.authorization;

import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** The rules that the specs of the three access reviews share. */
final class AccessReviews {
    private AccessReviews() {}

    static void validateSubject(Field spec) {
        if (spec.get("groups").isEmpty() && spec.get("user").isEmpty()) {
            spec.get("user").invalid("a user or a group is required");
        }
    }

    static void validate(Field review) {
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
        resource.get("fieldSelector").ifSet(AccessReviews::validateSelector);
        resource.get("labelSelector").ifSet(AccessReviews::validateSelector);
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
        for (Field requirement : requirements.items()) {
            if (requirement.get("operator").is("In", "NotIn")) {
                requirement.get("values").required();
            } else if (requirement.get("operator").is("Exists", "DoesNotExist")) {
                requirement.get("values").forbidden("when the operator is Exists or DoesNotExist");
            }
        }
    }
}
