package dev.fieldwise.cel.internal.library;

import static com.google.common.base.Preconditions.checkArgument;

import dev.cel.bundle.Cel;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypes;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.validator.CelAstValidator.IssuesFactory;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the server refuses in an expression that type-checks: constants that are sure to fail, and literals of mixed types. */
final class LiteralChecks {
    private static final Set<String> CONVERSIONS =
            Set.of("bool", "bytes", "double", "duration", "dyn", "int", "string", "timestamp", "uint");

    private final CelAbstractSyntaxTree tree;
    private final Cel cel;
    private final IssuesFactory issues;

    private LiteralChecks(CelAbstractSyntaxTree tree, Cel cel, IssuesFactory issues) {
        this.tree = tree;
        this.cel = cel;
        this.issues = issues;
    }

    static void validate(CelNavigableAst tree, Cel cel, IssuesFactory issues) {
        tree.getRoot().allNodes().forEach(new LiteralChecks(tree.getAst(), cel, issues)::check);
    }

    private void check(CelNavigableExpr node) {
        CelExpr expression = node.expr();
        if (node.getKind() == Kind.CALL) {
            checkCall(expression);
        } else if (node.getKind() == Kind.LIST && !isWithinFormat(node)) {
            CelExpr.CelList list = expression.list();
            requireOneType(
                    expression,
                    IntStream.range(0, list.elements().size())
                            .mapToObj(index -> typeOf(
                                    list.elements().get(index),
                                    list.optionalIndices().contains(index))));
        } else if (node.getKind() == Kind.MAP && !isWithinFormat(node)) {
            List<CelExpr.CelMap.Entry> entries = expression.map().entries();
            requireOneType(expression, entries.stream().map(entry -> typeOf(entry.key(), false)));
            requireOneType(expression, entries.stream().map(entry -> typeOf(entry.value(), entry.optionalEntry())));
        }
    }

    private void checkCall(CelExpr expression) {
        CelExpr.CelCall call = expression.call();
        try {
            if (isConstant(expression)) {
                evaluate(expression);
            } else if (Regexes.FUNCTIONS.contains(call.function())) {
                CelExpr pattern = call.args().get(call.target().isPresent() ? 0 : 1);
                if (isConstant(pattern) && evaluate(pattern) instanceof String text) {
                    Regexes.compile(text);
                }
            } else if (call.function().equals("format")) {
                CelExpr template = call.target().orElseThrow();
                CelExpr values = call.args().get(0);
                if (template.getKind() == Kind.CONSTANT && values.getKind() == Kind.LIST) {
                    checkFormat(
                            Template.parse(template.constant().stringValue()),
                            values.list().elements());
                }
            }
        } catch (CelEvaluationException e) {
            issues.addError(expression.id(), call.function() + " cannot take this constant");
        } catch (IllegalArgumentException e) {
            issues.addError(expression.id(), String.valueOf(e.getMessage()));
        }
    }

    private void checkFormat(Template template, List<CelExpr> values) {
        int wanted = template.clauses().size();
        checkArgument(values.size() == wanted, "format needs %s values here, and is given %s", wanted, values.size());
        for (int index = 0; index < wanted; index++) {
            checkPrintable(template.clauses().get(index), values.get(index));
        }
    }

    private void checkPrintable(Clause clause, CelExpr value) {
        CelType type = typeOf(value, false);
        checkArgument(clause.takes(type), "%%s cannot print a value of type %s", clause.verb(), CelTypes.format(type));
        partsOfLiteral(value).forEach(part -> checkPrintable(clause, part));
    }

    private void requireOneType(CelExpr literal, Stream<CelType> types) {
        List<String> names = types.map(CelTypes::format).distinct().limit(2).toList();
        if (names.size() > 1) {
            issues.addError(literal.id(), "a literal cannot mix the types " + String.join(" and ", names));
        }
    }

    /** Of an optional entry, it is the type of the value inside that counts. */
    private CelType typeOf(CelExpr value, boolean isOptionalEntry) {
        CelType type = tree.getType(value.id()).orElseThrow();
        return isOptionalEntry && !type.parameters().isEmpty()
                ? type.parameters().get(0)
                : type;
    }

    private Object evaluate(CelExpr constant) throws CelEvaluationException {
        return cel.createProgram(CelAbstractSyntaxTree.newParsedAst(constant, tree.getSource()))
                .eval();
    }

    /** Whether the server works it out when it compiles. */
    private static boolean isConstant(CelExpr expression) {
        return switch (expression.getKind()) {
            case CONSTANT -> true;
            case LIST, MAP -> partsOfLiteral(expression).allMatch(LiteralChecks::isConstant);
            case CALL ->
                CONVERSIONS.contains(expression.call().function())
                        && isConstant(expression.call().args().get(0));
            default -> false;
        };
    }

    private static Stream<CelExpr> partsOfLiteral(CelExpr expression) {
        return Stream.concat(
                expression.listOrDefault().elements().stream(),
                expression.mapOrDefault().entries().stream().flatMap(entry -> Stream.of(entry.key(), entry.value())));
    }

    private static boolean isWithinFormat(CelNavigableExpr node) {
        return node.expr().callOrDefault().function().equals("format")
                || node.parent().filter(LiteralChecks::isWithinFormat).isPresent();
    }
}
