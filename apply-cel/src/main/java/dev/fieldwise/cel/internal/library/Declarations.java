package dev.fieldwise.cel.internal.library;

import static java.util.stream.Collectors.groupingBy;

import dev.cel.checker.CelChecker;
import dev.cel.checker.CelStandardDeclarations;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelValidationResult;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.extensions.CelExtensions;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The signatures of Kubernetes' functions. dev.cel declares every function of a checker anew for each expression, and that takes
 * longer than checking it. So an environment has none of these, and each expression is given those that it calls.
 */
final class Declarations {
    private final CelStandardDeclarations typeNames = CelStandardDeclarations.newBuilder()
            .filterFunctions((function, overload) -> false)
            .build();
    private final Map<String, List<CelFunctionDecl>> byLastName;

    Declarations(List<CelFunctionDecl> own) {
        List<CelFunctionDecl> standard = Stream.of(CelStandardDeclarations.StandardFunction.values())
                .map(CelStandardDeclarations.StandardFunction::functionDecl)
                .toList();
        byLastName = Stream.of(standard, own, CelExtensions.optional().functions())
                .flatMap(Collection::stream)
                .collect(groupingBy(function -> lastName(function.name())));
    }

    @SuppressWarnings("deprecation") // the builder refuses declarations of one's own beside the flag that it was given
    CelValidationResult check(CelChecker environment, CelAbstractSyntaxTree parsed) {
        List<CelFunctionDecl> called = CelNavigableAst.fromAst(parsed)
                .getRoot()
                .allNodes()
                .map(node -> lastName(node.expr().callOrDefault().function()))
                .distinct()
                .flatMap(name -> byLastName.getOrDefault(name, List.of()).stream())
                .toList();
        return environment
                .toCheckerBuilder()
                .setStandardEnvironmentEnabled(false)
                .setStandardDeclarations(typeNames)
                .addVarDeclarations(CelExtensions.optional().variables())
                .addFunctionDeclarations(called)
                .build()
                .check(parsed);
    }

    /** To the parser, {@code sets.contains(a, b)} is a call of {@code contains}. */
    private static String lastName(String function) {
        return function.substring(function.lastIndexOf('.') + 1);
    }
}
