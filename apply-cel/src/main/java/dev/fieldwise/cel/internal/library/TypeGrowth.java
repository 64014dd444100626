package dev.fieldwise.cel.internal.library;

import dev.cel.common.ast.CelExpr;
import dev.fieldwise.model.internal.cel.CompileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Each {@code .map(x, {x: x})} doubles the size of a type, so a short expression could keep the checker busy for good. */
final class TypeGrowth {
    private static final int LARGEST = 1_000;

    private TypeGrowth() {}

    static void check(CelExpr parsed) throws CompileException {
        sizeOf(parsed, Map.of());
    }

    /** Roughly how many parts the type has. Only a map adds two up. */
    private static int sizeOf(CelExpr expression, Map<String, Integer> variables) throws CompileException {
        int size = switch (expression.getKind()) {
            case IDENT -> variables.getOrDefault(expression.ident().name(), 1);
            case SELECT -> sizeOf(expression.select().operand(), variables);
            case LIST -> largest(expression.list().elements(), variables);
            case MAP -> sizeOf(expression.map(), variables);
            case CALL -> sizeOf(expression.call(), variables);
            case COMPREHENSION -> sizeOf(expression.comprehension(), variables);
            default -> 1;
        };
        if (size > LARGEST) {
            throw new CompileException("it builds a type that is too large");
        }
        return size;
    }

    private static int sizeOf(CelExpr.CelMap map, Map<String, Integer> variables) throws CompileException {
        return largest(map.entries().stream().map(CelExpr.CelMap.Entry::key).toList(), variables)
                + largest(
                        map.entries().stream().map(CelExpr.CelMap.Entry::value).toList(), variables);
    }

    private static int sizeOf(CelExpr.CelCall call, Map<String, Integer> variables) throws CompileException {
        List<CelExpr> arguments = call.args();
        if (call.function().equals("cel.@mapInsert") && arguments.size() == 3) {
            return sizeOf(arguments.get(1), variables) + sizeOf(arguments.get(2), variables);
        }
        return largest(Stream.concat(call.target().stream(), arguments.stream()).toList(), variables);
    }

    private static int sizeOf(CelExpr.CelComprehension loop, Map<String, Integer> outer) throws CompileException {
        Map<String, Integer> variables = new HashMap<>(outer);
        int item = sizeOf(loop.iterRange(), outer);
        variables.put(loop.iterVar(), item);
        variables.put(loop.iterVar2(), item);
        variables.put(loop.accuVar(), sizeOf(loop.accuInit(), outer));
        variables.merge(loop.accuVar(), sizeOf(loop.loopStep(), variables), Math::max);
        return sizeOf(loop.result(), variables);
    }

    private static int largest(List<CelExpr> expressions, Map<String, Integer> variables) throws CompileException {
        int largest = 1;
        for (CelExpr expression : expressions) {
            largest = Math.max(largest, sizeOf(expression, variables));
        }
        return largest;
    }
}
