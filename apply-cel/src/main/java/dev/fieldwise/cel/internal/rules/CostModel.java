package dev.fieldwise.cel.internal.rules;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelKind;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.CelValue;
import dev.cel.common.values.ErrorValue;
import dev.cel.runtime.CelEvaluationListener;
import dev.cel.runtime.ConcatenatedListView;
import dev.fieldwise.cel.internal.library.Meter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What each node of one expression costs on the server. dev.cel reports a node when it has its value. */
final class CostModel {
    static final int CHARACTERS_PER_STEP = 256;

    private static final int LIST_LITERAL = 10;
    private static final int MAP_LITERAL = 30;
    private static final int STEPS_PER_ERROR = 100;

    /** A call costs one unit, unless the function has charged by the size of its arguments. */
    private static final int CALL = -1;

    private static final String CONDITIONAL = "_?_:_";
    private static final Set<String> SELECTIONS = Set.of("_[_]", "_[?_]", OptionalFields.FUNCTION);
    private static final Set<String> FREE = Set.of("_&&_", "_||_", CONDITIONAL, "or", "orValue");
    private static final Set<String> CONVERSIONS =
            Set.of("bool", "bytes", "double", "duration", "dyn", "int", "string", "timestamp", "type", "uint");

    private final CelAbstractSyntaxTree tree;
    private final int[] unitsById;

    CostModel(CelAbstractSyntaxTree tree) {
        this.tree = tree;
        long lastId = CelNavigableAst.fromAst(tree)
                .getRoot()
                .allNodes()
                .mapToLong(CelNavigableExpr::id)
                .max()
                .orElseThrow();
        unitsById = new int[Math.toIntExact(lastId) + 1];
        price(tree.getExpr());
    }

    CelEvaluationListener chargingTo(Meter meter) {
        return new CelEvaluationListener() {
            private long charged;
            private long lastId = -1;

            @Override
            public void callback(CelExpr node, Object value) {
                // A has() is reported twice.
                if (node.id() != lastId) {
                    meter.add(unitsOf(node, value, meter.units() > charged), 0);
                }
                lastId = node.id();
                charged = meter.units();
                weigh(value, meter);
            }
        };
    }

    private int unitsOf(CelExpr node, Object value, boolean hasCharged) {
        int units = unitsById[(int) node.id()];
        if (units == CALL) {
            return hasCharged ? 0 : 1;
        }
        // A chain of optional selections pays only as far as it gets.
        return value instanceof Optional<?> optional && optional.isEmpty() ? Math.min(units, 1) : units;
    }

    /** dev.cel walks through all of a list or a map that it has made, each time that it passes one on. */
    private static void weigh(Object value, Meter meter) {
        meter.add(0, 1);
        // Classes come before interfaces, which are slow to test for.
        if (value instanceof Boolean
                || value instanceof Number
                || value instanceof ObjectView
                || value instanceof LazyList) {
            return;
        }
        if (value instanceof String text) {
            meter.add(0, text.length() / CHARACTERS_PER_STEP);
        } else if (value instanceof CelByteString bytes) {
            meter.add(0, bytes.size() / CHARACTERS_PER_STEP);
        } else if (value instanceof ErrorValue) {
            meter.add(0, STEPS_PER_ERROR);
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> weigh(present, meter));
        } else if (value instanceof List<?> list && !(list instanceof ConcatenatedListView)) {
            list.forEach(item -> weigh(item, meter));
        } else if (value instanceof Map<?, ?> map && !(map instanceof CelValue)) {
            map.values().forEach(item -> weigh(item, meter));
        }
    }

    /** Whether the node is a constant, which the server works out when it compiles the rule. */
    private boolean price(CelExpr node) {
        int id = (int) node.id();
        switch (node.getKind()) {
            case CONSTANT -> {
                return true;
            }
            case IDENT -> unitsById[id] = tree.getTypeOrThrow(id).kind() == CelKind.TYPE ? 0 : 1;
            case SELECT ->
                unitsById[id] =
                        takeOver(node.select().operand()) + (node.select().testOnly() ? 0 : 1);
            case CALL -> {
                return priceCall(id, node.call());
            }
            case LIST -> {
                return priceLiteral(id, node.list().elements(), LIST_LITERAL);
            }
            case MAP -> {
                return priceLiteral(
                        id,
                        node.map().entries().stream()
                                .flatMap(entry -> Stream.of(entry.key(), entry.value()))
                                .toList(),
                        MAP_LITERAL);
            }
            case COMPREHENSION -> {
                CelExpr.CelComprehension loop = node.comprehension();
                priceAll(List.of(
                        loop.iterRange(), loop.accuInit(), loop.loopCondition(), loop.loopStep(), loop.result()));
            }
            default -> {}
        }
        return false;
    }

    private boolean priceCall(int id, CelExpr.CelCall call) {
        String function = call.function();
        if (SELECTIONS.contains(function)) {
            price(call.args().get(1));
            waiveVariable(call.args().get(1));
            unitsById[id] = takeOver(call.args().get(0)) + 1;
            return false;
        }
        call.target().ifPresent(this::price);
        boolean isConstant = priceAll(call.args()) && CONVERSIONS.contains(function);
        if (function.equals(CONDITIONAL)) {
            call.args().stream().skip(1).forEach(this::waiveVariable);
        }
        unitsById[id] = isConstant || FREE.contains(function) || Operators.SELF_CHARGING.contains(function) ? 0 : CALL;
        return isConstant;
    }

    /** A path that is an index, or a branch of a conditional, does not pay for its variable. */
    private void waiveVariable(CelExpr node) {
        boolean isPath = switch (node.getKind()) {
            case IDENT, SELECT -> true;
            case CALL -> SELECTIONS.contains(node.call().function());
            default -> false;
        };
        if (isPath && unitsById[(int) node.id()] > 0) {
            unitsById[(int) node.id()]--;
        }
    }

    private boolean priceLiteral(int id, List<CelExpr> parts, int units) {
        boolean isConstant = priceAll(parts);
        unitsById[id] = isConstant ? 0 : units;
        return isConstant;
    }

    private boolean priceAll(List<CelExpr> nodes) {
        boolean areConstant = true;
        for (CelExpr node : nodes) {
            areConstant &= price(node);
        }
        return areConstant;
    }

    /** Of a chain such as {@code self.a[0].b} only the end is sure to be reported, so that pays for all of it. */
    private int takeOver(CelExpr operand) {
        price(operand);
        int id = (int) operand.id();
        int units = unitsById[id];
        if (units == CALL) {
            return 0;
        }
        unitsById[id] = 0;
        return units;
    }
}
