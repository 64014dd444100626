package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.kinds.internal.common.ResourceNames;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** What Kubernetes does to a LimitRange. */
public final class LimitRanges implements Strategy {
    private static final Format TYPE = new Format(
            "Pod, Container, PersistentVolumeClaim, or a type with a domain such as example.com/type",
            type -> List.of("Pod", "Container", "PersistentVolumeClaim").contains(type)
                    || (type.contains("/") && Names.QUALIFIED_NAME.allows(type)));

    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT);
    }

    /** A container's default limit falls back on the maximum, and its default request on that limit or the minimum. */
    @Override
    public void fillDefaults(Draft range) {
        for (Draft item : range.each("spec.limits")) {
            if (item.is("type", "Container")) {
                ObjectNode amounts = item.record();
                ResourceLists.fillMissing(amounts, "default", amounts.path("max"));
                ResourceLists.fillMissing(amounts, "defaultRequest", amounts.path("default"));
                ResourceLists.fillMissing(amounts, "defaultRequest", amounts.path("min"));
            }
        }
    }

    @Override
    public void validate(Field range) {
        Field limits = range.at("spec.limits").uniqueBy(item -> item.get("type"));
        for (Field item : limits.items()) {
            validateForType(item);
            validateOrder(item, "min", "max");
            if (!item.get("type").is("Pod")) {
                validateDefaults(item);
            }
            item.get("maxLimitRequestRatio").members().forEach(ratio -> validateRatio(ratio, item));
        }
    }

    private static void validateForType(Field item) {
        Field type = item.get("type").orZero().matches(TYPE);
        Format names = type.is("Pod", "Container") ? ResourceNames.OF_CONTAINER : ResourceNames.ANY;
        for (String field : List.of("max", "min", "default", "defaultRequest", "maxLimitRequestRatio")) {
            Field amounts = item.get(field);
            if (type.is("Pod") && field.startsWith("default") && !amounts.isEmpty()) {
                amounts.forbidden("when the type is Pod");
            } else {
                amounts.members().forEach(entry -> entry.key().matches(names));
            }
        }
        if (type.is("PersistentVolumeClaim")
                && !item.at("min.storage").isSet()
                && !item.at("max.storage").isSet()) {
            item.causeAt(item, "limits")
                    .report(Reason.REQUIRED, "one of min.storage and max.storage is required", item);
        }
    }

    private static void validateDefaults(Field item) {
        for (String field : List.of("default", "defaultRequest")) {
            for (Field entry : item.get(field).members()) {
                Field min = item.get("min").get(entry.name());
                if (exceeds(min, entry)) {
                    entry.invalid("must be at least the min", entry, min);
                }
            }
            validateOrder(item, field, "max");
        }
        validateOrder(item, "defaultRequest", "default");
        for (Field request : item.get("defaultRequest").members()) {
            Field limit = item.get("default").get(request.name());
            if (!ResourceNames.allowsOvercommit(request.name()) && exceeds(limit, request)) {
                request.invalid("must equal the default, since this resource cannot be overcommitted", request, limit);
            }
        }
    }

    private static void validateOrder(Field item, String lower, String upper) {
        for (Field entry : item.get(lower).members()) {
            Field bound = item.get(upper).get(entry.name());
            if (exceeds(entry, bound)) {
                entry.invalid("must be at most the " + upper, entry, bound);
            }
        }
    }

    private static void validateRatio(Field ratio, Field item) {
        Field min = item.get("min").get(ratio.name());
        Field max = item.get("max").get(ratio.name());
        if (ratio.atLeast(1).isValid()
                && min.isSet()
                && max.isSet()
                && min.amount().signum() != 0
                && ratio.amount()
                                .compareTo(max.amount().divide(min.amount(), new MathContext(16, RoundingMode.CEILING)))
                        > 0) {
            ratio.invalid("must be at most the max divided by the min", ratio, min, max);
        }
    }

    private static boolean exceeds(Field amount, Field bound) {
        return amount.isSet() && bound.isSet() && amount.amount().compareTo(bound.amount()) > 0;
    }
}
