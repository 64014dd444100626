package dev.fieldwise.cel.internal.cost;

import static dev.fieldwise.model.internal.cel.Estimate.ONE;
import static dev.fieldwise.model.internal.cel.Estimate.ZERO;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.ast.CelReference;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import dev.fieldwise.cel.internal.cost.Operand.Entries;
import dev.fieldwise.model.internal.cel.Estimate;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks a checked expression, and takes every value to be as large as it may be and every loop to run to its end. */
public final class CostEstimator {
    /** Sizes pass through the lists and maps that an expression makes, and through its own variables. */
    private static final Feature FOLLOWS_MADE_VALUES = Feature.since(33);

    private static final Estimate LIST_LITERAL = Estimate.of(10);
    private static final Estimate MAP_LITERAL = Estimate.of(30);
    private static final Set<CelKind> SCALARS =
            Set.of(CelKind.BOOL, CelKind.INT, CelKind.UINT, CelKind.DOUBLE, CelKind.DURATION, CelKind.TIMESTAMP);
    private static final Set<CelKind> WITH_FIELDS = Set.of(CelKind.MAP, CelKind.STRUCT, CelKind.TYPE_PARAM);

    /** dev.cel keeps the receiver of optMap in this variable, where the server works it out at each use. */
    private static final String RECEIVER = "@target";

    private record Variable(
            Estimate cost,
            List<String> path,
            @Nullable Estimate size,
            @Nullable Entries entries) {
        Variable(List<String> path, @Nullable Estimate size, @Nullable Entries entries) {
            this(ONE, path, size, entries);
        }
    }

    private final CelAbstractSyntaxTree tree;
    private final Sizes sizes;
    private final boolean followsMadeValues;
    private final CallCosts calls;

    private CostEstimator(CelAbstractSyntaxTree tree, Sizes sizes, Features features) {
        this.tree = tree;
        this.sizes = sizes;
        this.followsMadeValues = features.has(FOLLOWS_MADE_VALUES);
        this.calls = new CallCosts(this::sizeAt, features);
    }

    public static Estimate estimate(CelAbstractSyntaxTree tree, Sizes sizes, Features features) {
        return new CostEstimator(tree, sizes, features)
                .visit(tree.getExpr(), Map.of())
                .cost();
    }

    private Operand visit(CelExpr node, Map<String, Variable> scope) {
        return switch (node.getKind()) {
            case CONSTANT -> made(node, ZERO, sizeOf(node.constant()), null);
            case IDENT -> variable(node, scope);
            case SELECT -> select(node, visit(node.select().operand(), scope));
            case CALL -> call(node, scope);
            case LIST -> literal(node, LIST_LITERAL, List.of(), visitAll(node.list().elements().stream(), scope));
            case MAP ->
                literal(
                        node,
                        MAP_LITERAL,
                        visitAll(node.map().entries().stream().map(CelExpr.CelMap.Entry::key), scope),
                        visitAll(node.map().entries().stream().map(CelExpr.CelMap.Entry::value), scope));
            case COMPREHENSION -> loop(node, scope);
            default -> made(node, ZERO, null, null);
        };
    }

    private List<Operand> visitAll(Stream<CelExpr> nodes, Map<String, Variable> scope) {
        return nodes.map(node -> visit(node, scope)).toList();
    }

    private Operand variable(CelExpr node, Map<String, Variable> scope) {
        String name = node.ident().name();
        Variable variable = scope.getOrDefault(name, new Variable(List.of(name), null, null));
        Operand found = operand(node, variable.cost, variable.path, null, variable.entries);
        return found.knownSize() != null
                ? found
                : operand(node, variable.cost, variable.path, variable.size, variable.entries);
    }

    private Operand select(CelExpr node, Operand holder) {
        if (node.select().testOnly()) {
            return made(node, holder.cost(), null, null);
        }
        Estimate own = WITH_FIELDS.contains(holder.type().kind()) ? ONE : ZERO;
        return operand(
                node, holder.cost().plus(own), holder.pathTo(node.select().field()), null, null);
    }

    private Operand literal(CelExpr node, Estimate own, List<Operand> keys, List<Operand> values) {
        return made(
                node,
                own.plus(costOf(keys)).plus(costOf(values)),
                Estimate.of(values.size()),
                new Entries(node.getKind() == Kind.LIST ? ONE : largestOf(keys), largestOf(values)));
    }

    private Operand call(CelExpr node, Map<String, Variable> scope) {
        CelExpr.CelCall call = node.call();
        List<Operand> operands = visitAll(Stream.concat(call.target().stream(), call.args().stream()), scope);
        if (call.function().equals("_?_:_")) {
            Operand yes = operands.get(1);
            Operand no = operands.get(2);
            return made(
                    node,
                    operands.get(0).cost().plus(yes.cost().max(no.cost())),
                    yes.size().max(no.size()),
                    Entries.either(yes.entries(), no.entries()));
        }
        if (call.function().equals("dyn") && followsMadeValues) {
            Operand only = operands.get(0);
            return made(node, only.cost().plus(ONE), only.knownSize(), only.entries());
        }
        // With a dynamic operand several overloads fit, and the dearest counts.
        List<String> overloads = tree.getReference(node.id())
                .<List<String>>map(CelReference::overloadIds)
                .orElse(List.of(""));
        Estimate own = ZERO;
        Estimate size = null;
        Entries entries = null;
        List<String> path = List.of();
        for (String overload : overloads) {
            CallCosts.Call priced = calls.of(call, overload, operands);
            own = own.max(priced.cost());
            if (priced.size() != null) {
                size = size == null ? priced.size() : size.max(priced.size());
            }
            if (overload.equals("add_list")) {
                entries = Entries.either(
                        operands.get(0).entries(), operands.get(1).entries());
            } else if (overload.equals("index_list") || overload.equals("index_map")) {
                Entries indexed = operands.get(0).entries();
                size = indexed == null ? null : indexed.value();
                path = operands.get(0).pathTo(overload.equals("index_list") ? Sizes.ITEMS : Sizes.VALUES);
            }
        }
        return operand(node, own.plus(costOf(operands)), path, size, entries);
    }

    private Operand loop(CelExpr node, Map<String, Variable> outer) {
        CelExpr.CelComprehension loop = node.comprehension();
        Operand range = visit(loop.iterRange(), outer);
        Operand start = visit(loop.accuInit(), outer);
        Map<String, Variable> scope = new HashMap<>(outer);
        if (loop.accuVar().equals(RECEIVER)) {
            scope.put(RECEIVER, new Variable(start.cost(), start.path(), start.knownSize(), start.entries()));
            return visit(loop.result(), scope);
        }
        if (followsMadeValues || loop.accuInit().getKind() == Kind.CONSTANT) {
            scope.put(loop.accuVar(), new Variable(start.path(), start.knownSize(), start.entries()));
        }
        Operand result = visit(loop.result(), scope);
        Estimate once = range.cost().plus(start.cost()).plus(result.cost());
        if (followsMadeValues && loop.iterVar().equals("#unused")) {
            // This only binds a variable, as cel.bind and optMap do.
            return made(node, once, result.knownSize(), result.entries());
        }

        boolean isList = range.type().kind() == CelKind.LIST;
        Entries entries = range.entries();
        Variable key = new Variable(
                range.pathTo(isList ? Sizes.INDEXES : Sizes.KEYS), entries == null ? null : entries.key(), null);
        Variable value = new Variable(
                range.pathTo(isList ? Sizes.ITEMS : Sizes.VALUES), entries == null ? null : entries.value(), null);
        if (!followsMadeValues && !isList && range.type().kind() != CelKind.MAP) {
            key = new Variable(List.of(), null, null);
        }
        scope.put(loop.iterVar(), isList && loop.iterVar2().isEmpty() ? value : key);
        scope.put(loop.iterVar2(), value);
        Operand step = visit(loop.loopStep(), scope);
        Estimate each = step.cost().plus(visit(loop.loopCondition(), scope).cost());
        Estimate cost = once.plus(range.size().times(each));
        return followsMadeValues && loop.accuInit().getKind() == Kind.CONSTANT
                ? made(node, cost, start.knownSize(), null)
                : made(node, cost, range.size(), step.entries());
    }

    private Operand made(CelExpr node, Estimate cost, @Nullable Estimate size, @Nullable Entries entries) {
        return operand(node, cost, List.of(), size, entries);
    }

    private Operand operand(
            CelExpr node, Estimate cost, List<String> path, @Nullable Estimate size, @Nullable Entries entries) {
        CelType type = tree.getType(node.id()).orElse(SimpleType.DYN);
        Estimate known = size != null ? size : sizeAt(path);
        return new Operand(
                node,
                type,
                cost,
                path,
                known == null && isScalar(type) ? ONE : known,
                followsMadeValues ? entries : null);
    }

    /** The server takes every path to begin at the variable, whatever its first step is. */
    private @Nullable Estimate sizeAt(List<String> path) {
        return path.isEmpty() ? null : sizes.at(path.subList(1, path.size()));
    }

    private boolean isScalar(CelType type) {
        return SCALARS.contains(type.kind())
                || (followsMadeValues
                        && type instanceof OptionalType
                        && isScalar(type.parameters().get(0)));
    }

    private static Estimate sizeOf(CelConstant constant) {
        return switch (constant.getKind()) {
            case STRING_VALUE ->
                Estimate.of((double) constant.stringValue().codePoints().count());
            case BYTES_VALUE -> Estimate.of(constant.bytesValue().size());
            default -> ONE;
        };
    }

    private static Estimate costOf(List<Operand> operands) {
        return operands.stream().map(Operand::cost).reduce(ZERO, Estimate::plus);
    }

    private static Estimate largestOf(List<Operand> operands) {
        return operands.stream().map(Operand::size).reduce(ZERO, Estimate::max);
    }
}
