package dev.fieldwise.cel.internal.library;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds an expression to the libraries of a release, so that one environment serves all releases. */
public final class LibraryUses {
    private LibraryUses() {}

    public static void check(CelAbstractSyntaxTree typed, Set<CelLibrary> available) throws CompileException {
        for (CelNavigableExpr node :
                CelNavigableAst.fromAst(typed).getRoot().allNodes().toList()) {
            CelExpr expression = node.expr();
            if (!expression.comprehensionOrDefault().iterVar2().isEmpty()
                    && !available.contains(CelLibrary.TWO_VARIABLE_COMPREHENSIONS)) {
                throw lacking("a comprehension with two variables");
            }
            String function = expression.callOrDefault().function();
            CelLibrary library = libraryOf(function);
            if (library != null && !available.contains(library)) {
                throw lacking(function.replace("@", "") + "()");
            }
        }
    }

    private static @Nullable CelLibrary libraryOf(String function) {
        return switch (function) {
            case "first", "last", "unwrapOpt", "optional.unwrap" -> CelLibrary.OPTIONALS_OF_LISTS;
            case "semver", "isSemver", "major", "minor", "patch" -> CelLibrary.SEMVER;
            case "slice", "flatten", "distinct", "lists.range", "reverse", "sort", ListExtension.SORT_BY_KEYS ->
                CelLibrary.LIST_EXTENSION;
            case "includes" -> CelLibrary.INCLUDES;
            default -> null;
        };
    }

    private static CompileException lacking(String what) {
        return new CompileException(what + " needs a later release of Kubernetes");
    }
}
