package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.ANY;
import static dev.cel.common.types.SimpleType.BOOL;
import static dev.cel.common.types.SimpleType.DYN;
import static dev.cel.common.types.SimpleType.STRING;

import com.google.common.base.Suppliers;
import dev.cel.bundle.Cel;
import dev.cel.bundle.CelFactory;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelIssue;
import dev.cel.common.CelSourceLocation;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypes;
import dev.cel.common.types.MapType;
import dev.cel.common.types.OpaqueType;
import dev.cel.compiler.CelCompilerBuilder;
import dev.cel.extensions.CelExtensions;
import dev.fieldwise.cel.internal.library.KubernetesCel;
import dev.fieldwise.cel.internal.rules.UntypedProgram;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one sort of expression can name. It is built when it is first used. */
final class CelEnvironment {
    /** The server checks the literals of these with the types. Those of others fail later, and get another cause. */
    private static final Set<String> CHECKED_WITH_TYPES = Set.of("duration", "timestamp", "matches", "format");

    private static final Supplier<Cel> ADMISSION = Suppliers.memoize(() -> UntypedProgram.environment()
            .toCelBuilder()
            .addFunctionDeclarations(AuthorizerLibrary.FUNCTIONS)
            .addFunctionBindings(AuthorizerLibrary.bindings())
            .addFunctionBindings(Initializers.ESCAPE_KEY_BINDING)
            .build());

    private final Supplier<Cel> cel;

    private CelEnvironment(Supplier<Cel> cel) {
        this.cel = Suppliers.memoize(cel::get);
    }

    /** The functions of policies and webhooks, with no variable. */
    static Cel admission() {
        return ADMISSION.get();
    }

    static CelEnvironment ofDevices(boolean hasConsumableCapacity) {
        return new CelEnvironment(() -> {
            Map<String, CelType> fields = new HashMap<>(Map.of(
                    "driver", STRING,
                    "attributes", byDomainAndName(ANY),
                    "capacity", byDomainAndName(OpaqueType.create("kubernetes.Quantity"))));
            if (hasConsumableCapacity) {
                fields.put("allowMultipleAllocations", BOOL);
            }
            CelType device = ObjectTypes.object("kubernetes.DRADevice", fields);
            return KubernetesCel.builder()
                    .addCompilerLibraries(CelExtensions.bindings())
                    .setTypeProvider(new ObjectTypes(device))
                    .addFunctionDeclarations(AuthorizerLibrary.FUNCTIONS)
                    .addVar("device", device)
                    .build();
        });
    }

    /** The type of {@code variables} is null where there are none. */
    static CelEnvironment ofAdmission(boolean hasParams, boolean hasAuthorizer, @Nullable CelType variables) {
        return new CelEnvironment(() -> {
            CelCompilerBuilder builder = admission()
                    .toCompilerBuilder()
                    .setTypeProvider(variables == null ? AdmissionTypes.ALL : AdmissionTypes.ALL.and(variables))
                    .addVarDeclarations(hasAuthorizer ? AuthorizerLibrary.VARIABLES : List.of())
                    .addVar("object", DYN)
                    .addVar("oldObject", DYN)
                    .addVar("request", AdmissionTypes.REQUEST)
                    .addVar("namespaceObject", AdmissionTypes.NAMESPACE);
            if (hasParams) {
                builder.addVar("params", DYN);
            }
            if (variables != null) {
                builder.addVar("variables", variables);
            }
            return CelFactory.combine(builder.build(), admission());
        });
    }

    /** This one with what a mutating policy adds. */
    CelEnvironment forMutation(ObjectTypes types) {
        return new CelEnvironment(() -> CelFactory.combine(
                cel.get()
                        .toCompilerBuilder()
                        .setTypeProvider(types)
                        .addFunctionDeclarations(Initializers.ESCAPE_KEY_DECLARATION)
                        .build(),
                admission()));
    }

    CelAbstractSyntaxTree compile(String expression, Set<CelLibrary> libraries) throws CompileException {
        try {
            return KubernetesCel.compile(cel.get(), expression, libraries);
        } catch (CelValidationException e) {
            throw explain(e.getErrors(), expression);
        } catch (StackOverflowError e) {
            throw new CompileException("does not compile: it is nested too deeply");
        }
    }

    /** The result must have exactly one of these types. Not even {@code dyn} does for another. */
    CelAbstractSyntaxTree check(String expression, Set<CelLibrary> libraries, CelType... results)
            throws CompileException {
        CelAbstractSyntaxTree tree = compile(expression, libraries);
        CelType type = tree.getResultType();
        if (!List.of(results).contains(type)) {
            String wanted = CelTypes.format(results[0]);
            throw new CompileException("must give a " + wanted + ", not " + CelTypes.format(type)
                    + (type.equals(DYN) ? "; wrap it in " + wanted + "()" : ""));
        }
        return tree;
    }

    private static CelType byDomainAndName(CelType values) {
        return MapType.create(STRING, MapType.create(STRING, values));
    }

    /** Says why an expression does not compile. */
    private CompileException explain(List<CelIssue> issues, String expression) {
        CelIssue first = issues.get(0);
        CelSourceLocation at = first.getSourceLocation();
        String where = at.getLine() > 0 ? " at line " + at.getLine() + ", column " + (at.getColumn() + 1) : "";
        return new CompileException(
                "does not compile" + where + ": "
                        + first.getMessage().replace(" (in container '')", "").replaceAll("\\s+", " "),
                areFailedConstants(issues, expression));
    }

    private boolean areFailedConstants(List<CelIssue> issues, String expression) {
        try {
            Set<Long> laterCalls = CelNavigableAst.fromAst(KubernetesCel.typed(cel.get(), expression))
                    .getRoot()
                    .allNodes()
                    .filter(node -> node.getKind() == Kind.CALL
                            && !CHECKED_WITH_TYPES.contains(node.expr().call().function()))
                    .map(CelNavigableExpr::id)
                    .collect(Collectors.toSet());
            return issues.stream().allMatch(issue -> laterCalls.contains(issue.getExprId()));
        } catch (CelValidationException | CompileException illTyped) {
            return false;
        }
    }
}
