package dev.fieldwise.cel.internal.cost;

import static dev.fieldwise.model.internal.cel.Estimate.ONE;
import static dev.fieldwise.model.internal.cel.Estimate.ZERO;

import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelKind;
import dev.fieldwise.model.internal.cel.Estimate;
import dev.fieldwise.model.internal.rules.Features;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each function can cost beside its operands, and how large its result can be. A method's receiver is its first operand. */
record CallCosts(Sizes byPath, Features features) {
    /** The cost of reading one character. */
    private static final double SCAN = 0.1;

    private static final double PER_CHARACTER_OF_PATTERN = 0.25;
    private static final Call PLAIN = new Call(ONE);

    /** The size is null where the server does not know it. */
    record Call(Estimate cost, @Nullable Estimate size) {
        Call(Estimate cost) {
            this(cost, null);
        }
    }

    Call of(CelExpr.CelCall call, String overload, List<Operand> operands) {
        if (operands.isEmpty()) {
            return PLAIN;
        }
        Operand first = operands.get(0);
        Operand last = operands.get(operands.size() - 1);
        Estimate size = first.size();
        return switch (call.function()) {
            case "_&&_", "_||_" -> new Call(ZERO);
            case "_==_" -> new Call(equality(first, last));
            case "_!=_" -> new Call(comparison(first, last));
            case "_<_", "_<=_", "_>_", "_>=_" ->
                overload.endsWith("_string") || overload.endsWith("_bytes") ? new Call(comparison(first, last)) : PLAIN;
            case "startsWith", "endsWith" -> new Call(scan(last.size()));
            case "contains" -> new Call(scan(size).times(scan(last.size())));
            case "matches" -> call.target().isPresent() ? new Call(search(size, last.size())) : PLAIN;
            case "find", "findAll" -> new Call(search(size, operands.get(1).size()), size);
            case "format", "isIP", "cidr", "isCIDR", "quantity", "isQuantity", "semver", "isSemver" ->
                new Call(scan(size));
            case "ip" -> call.target().isPresent() ? PLAIN : new Call(scan(size));
            case "ip.isCanonical" -> new Call(size.times(2 * SCAN));
            case "containsIP" -> new Call(Estimate.of(4).plus(parsing(last)));
            case "containsCIDR" -> new Call(Estimate.of(7).plus(parsing(last)));
            case "url", "lowerAscii", "upperAscii", "substring", "trim" -> new Call(scan(size), size);
            case "strings.quote" -> new Call(scan(size), size.plus(ONE).times(2));
            case "replace" ->
                new Call(
                        size.times(2 * SCAN),
                        replaced(size, operands.get(1), operands.get(2).size()));
            case "split" -> new Call(size.times(2 * SCAN), operands.size() == 3 ? limited(size, last) : size);
            case "join" -> join(first, operands.size() == 2 ? last.size() : ZERO);
            case "validate" -> new Call(scan(last.size()).times(32));
            case "isSorted", "sum", "min", "max", "indexOf", "lastIndexOf" -> new Call(traversal(first));
            case "sets.contains", "sets.intersects" ->
                new Call(size.times(last.size()).plus(ONE));
            case "sets.equivalent" -> new Call(size.times(last.size()).times(2).plus(ONE));
            // No server that takes these in a new rule has been asked, so they count for the least that they can.
            case "slice", "flatten", "distinct", "reverse", "sort", "@sortBy", "lists.range" -> new Call(ONE, ONE);
            default -> ofOverload(overload, size, last.size());
        };
    }

    private static Call ofOverload(String overload, Estimate first, Estimate last) {
        return switch (overload) {
            case "add_string", "add_bytes" -> new Call(scan(first.plus(last)), first.plus(last));
            case "add_list" -> new Call(ONE, first.plus(last));
            case "in_list" -> new Call(last);
            case "string_to_bytes" -> new Call(scan(first), first.times(4));
            case "bytes_to_string" -> new Call(scan(first), first);
            default -> PLAIN;
        };
    }

    private static Estimate scan(Estimate size) {
        return size.times(SCAN);
    }

    private static Estimate search(Estimate text, Estimate pattern) {
        return scan(text.plus(ONE)).times(pattern.times(PER_CHARACTER_OF_PATTERN));
    }

    private static Estimate comparison(Operand left, Operand right) {
        return scan(left.size().min(right.size()));
    }

    private static Estimate equality(Operand left, Operand right) {
        return switch (left.type().equals(right.type()) ? left.type().name() : "") {
            case "net.IP", "net.CIDR", "kubernetes.Quantity", "kubernetes.Semver" -> ONE;
            case "kubernetes.NamedFormat" -> Estimate.of(7);
            case "kubernetes.URL" -> right.knownSize() == null ? ONE : scan(right.size());
            default -> comparison(left, right);
        };
    }

    /** An address may be given as text. */
    private static Estimate parsing(Operand address) {
        CelKind kind = address.type().kind();
        return kind == CelKind.STRING || kind == CelKind.DYN ? scan(address.size()) : ZERO;
    }

    /** What is not a literal may be empty, and then it is found around every character. */
    private static Estimate replaced(Estimate text, Operand sought, Estimate replacement) {
        double shortest = sought.node().getKind() == CelExpr.ExprKind.Kind.CONSTANT
                ? sought.size().most()
                : 0;
        if (shortest == 0) {
            return text.plus(ONE).times(replacement).plus(text);
        }
        return replacement.most() <= shortest
                ? text
                : new Estimate(text.most() / shortest, text.unbounded()).times(replacement);
    }

    private static Estimate limited(Estimate text, Operand limit) {
        CelConstant constant = limit.node().constantOrDefault();
        if (constant.getKind() != CelConstant.Kind.INT64_VALUE) {
            return text;
        }
        return constant.int64Value() < 0
                ? Estimate.unknown("the result of split() with a negative limit has no known size")
                : Estimate.of((double) constant.int64Value());
    }

    private Call join(Operand list, Estimate separator) {
        Estimate gaps =
                new Estimate(Math.max(0, list.size().most() - 1), list.size().unbounded());
        Estimate items = list.type().parameters().isEmpty() ? ZERO : list.size().times(itemSize(list));
        Estimate size = items.plus(gaps.times(separator));
        return new Call(scan(size), size);
    }

    /** One pass over a list, or over a text. */
    private Estimate traversal(Operand whole) {
        if (whole.type().parameters().isEmpty()) {
            return scan(whole.size());
        }
        CelKind item = whole.type().parameters().get(0).kind();
        return whole.size()
                .times(
                        item == CelKind.STRING || item == CelKind.BYTES
                                ? scan(itemSize(whole)).plus(ONE)
                                : ONE);
    }

    private Estimate itemSize(Operand list) {
        Estimate size = list.path().isEmpty() ? null : byPath.at(list.pathTo(Sizes.ITEMS));
        return size != null
                ? size
                : Estimate.unknown("the items of a list that the expression makes have no known size");
    }
}
