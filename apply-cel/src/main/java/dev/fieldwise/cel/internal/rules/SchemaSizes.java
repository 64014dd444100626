package dev.fieldwise.cel.internal.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cel.internal.cost.Sizes;
import dev.fieldwise.cel.internal.rules.CelSchema.Sort;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.model.internal.cel.Estimate;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.model.Constraints;
import dev.fieldwise.schema.model.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How large the values at and below a node can be: what their keywords allow, or else what fits in a request. */
record SchemaSizes(CelSchema root, Features features) implements Sizes {
    private static final Feature BOUNDS_NAMES = Feature.since(37);
    private static final Feature BOUNDS_INT_OR_STRING = Feature.since(34);

    /** What is left between two quotes or brackets. */
    private static final long CONTENT_BYTES = Limits.REQUEST_BYTES - 2;

    private static final int BYTES_PER_CHARACTER = 4;

    @Override
    public @Nullable Estimate at(List<String> steps) {
        CelSchema node = root;
        StringBuilder name = new StringBuilder(Expression.SELF);
        for (String step : steps) {
            if (step.equals(KEYS)) {
                // The server takes a key to be empty.
                return node.sort() == Sort.MAP ? Estimate.ZERO : null;
            }
            CelSchema.Field field = node.fields().get(step);
            if ((step.equals(ITEMS) || step.equals(VALUES)) && (node.sort() == Sort.LIST || node.sort() == Sort.MAP)) {
                node = node.element();
                name.append("[*]");
            } else if (field != null) {
                node = field.shape();
                name.append('.').append(field.property());
            } else {
                return null;
            }
        }
        boolean isName = node.keywords() == null && (steps.contains("name") || steps.contains("generateName"));
        return isName && features.has(BOUNDS_NAMES)
                ? Estimate.of(steps.get(steps.size() - 1).equals("name") ? 253 : 252)
                : sizeOf(node, name.toString());
    }

    /** How many values of the root fit in a request, with a comma after each. */
    long mostInRequest() {
        return Limits.REQUEST_BYTES / (leastBytes(root) + 1);
    }

    private Estimate sizeOf(CelSchema node, String name) {
        Schema schema = node.keywords();
        Estimate anyText = new Estimate(CONTENT_BYTES, List.of(name + " has no maxLength"));
        if (schema == null) {
            return node.sort() == Sort.STRING
                    ? new Estimate(CONTENT_BYTES, List.of(name + " has no known length"))
                    : Estimate.ZERO;
        }
        Constraints bounds = schema.constraints();
        return switch (node.sort()) {
            case LIST -> bounded(bounds.items(), 1, fitting(node, 1, name + " has no maxItems"));
            case MAP -> bounded(bounds.properties(), 1, fitting(node, 6, name + " has no maxProperties"));
            case STRING ->
                bounded(
                        bounds.length(),
                        BYTES_PER_CHARACTER,
                        bounds.allowed().isEmpty() ? anyText : longestOf(bounds.allowed()));
            case INT_OR_STRING ->
                features.has(BOUNDS_INT_OR_STRING) ? bounded(bounds.length(), BYTES_PER_CHARACTER, anyText) : anyText;
            case BYTES -> bounded(bounds.length(), 1, anyText);
            case DURATION, DATE_TIME -> Estimate.of(32);
            case DATE -> Estimate.of(12);
            case OBJECT, INTEGER, NUMBER, BOOLEAN, UNTYPED, RAW -> Estimate.ZERO;
        };
    }

    private static Estimate bounded(Constraints.Count bound, int factor, Estimate otherwise) {
        return bound.most() == Long.MAX_VALUE ? otherwise : Estimate.of((double) Math.max(0, bound.most()) * factor);
    }

    private static Estimate fitting(CelSchema holder, int bytesBetween, String lack) {
        long count = CONTENT_BYTES / (leastBytes(holder.element()) + bytesBetween);
        return new Estimate((double) count, List.of(lack));
    }

    private static Estimate longestOf(List<JsonNode> values) {
        return Estimate.of(values.stream()
                .filter(JsonNode::isTextual)
                .mapToInt(value -> value.textValue().getBytes(UTF_8).length)
                .max()
                .orElse(0));
    }

    /** The length of the shortest JSON that the server reckons with. */
    private static long leastBytes(CelSchema node) {
        return switch (node.sort()) {
            case INTEGER, NUMBER, INT_OR_STRING, UNTYPED, RAW -> 1;
            case STRING, BYTES, LIST, MAP -> 2;
            case DURATION -> 3;
            case BOOLEAN -> 4;
            case DATE -> 12;
            case DATE_TIME -> 21;
            case OBJECT -> 2 + requiredBytes(node);
        };
    }

    private static long requiredBytes(CelSchema object) {
        Schema schema = object.keywords();
        if (schema == null) {
            return 0;
        }
        return schema.constraints().required().stream()
                .distinct()
                .filter(name -> isTyped(object.member(name)) && !hasDefault(object.member(name)))
                .mapToLong(name -> name.getBytes(UTF_8).length + "\"\":,".length() + leastBytes(object.member(name)))
                .sum();
    }

    private static boolean isTyped(CelSchema node) {
        boolean isCollection = node.sort() == Sort.LIST || node.sort() == Sort.MAP;
        return isCollection ? isTyped(node.element()) : node.sort() != Sort.UNTYPED;
    }

    private static boolean hasDefault(CelSchema node) {
        Schema schema = node.keywords();
        return schema != null && schema.defaultValue() != null;
    }
}
