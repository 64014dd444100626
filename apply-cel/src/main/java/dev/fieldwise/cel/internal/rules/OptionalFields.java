package dev.fieldwise.cel.internal.rules;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelMutableAst;
import dev.cel.common.Operator;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelReference;
import dev.cel.common.navigation.CelNavigableMutableAst;
import dev.cel.runtime.CelFunctionBinding;

/** Makes a plain call of {@code a.?b}. dev.cel would work out {@code a} twice, which doubles the cost with each link of a chain. */
final class OptionalFields {
    static final String FUNCTION = "@optional_field";

    private OptionalFields() {}

    static CelFunctionBinding binding() {
        return CelFunctionBinding.from(FUNCTION, Object.class, String.class, OptionalFields::select);
    }

    static CelAbstractSyntaxTree rewrite(CelAbstractSyntaxTree checked) {
        CelMutableAst tree = CelMutableAst.fromCelAst(checked);
        Map<Long, CelReference> references = new HashMap<>(checked.getReferenceMap());
        CelNavigableMutableAst.fromAst(tree)
                .getRoot()
                .allNodes()
                .filter(node -> node.getKind() == CelExpr.ExprKind.Kind.CALL
                        && node.expr().call().function().equals(Operator.OPTIONAL_SELECT.getFunction()))
                .forEach(node -> {
                    node.expr().call().setFunction(FUNCTION);
                    references.remove(node.id());
                });
        return CelAbstractSyntaxTree.newCheckedAst(
                tree.toParsedAst().getExpr(), checked.getSource(), references, checked.getTypeMap());
    }

    private static Optional<?> select(Object operand, String field) {
        if (operand instanceof Optional<?> optional) {
            return optional.flatMap(present -> select(present, field));
        }
        return operand instanceof Map<?, ?> map ? Optional.ofNullable(map.get(field)) : Optional.empty();
    }
}
