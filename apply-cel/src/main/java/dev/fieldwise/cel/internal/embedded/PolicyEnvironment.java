package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.BOOL;
import static dev.cel.common.types.SimpleType.DYN;
import static dev.cel.common.types.SimpleType.NULL_TYPE;
import static dev.cel.common.types.SimpleType.STRING;

import com.google.common.collect.ImmutableSet;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypes;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.ExpressionChecker;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the expressions of one policy can name, with the types of the variables that it has declared so far. */
final class PolicyEnvironment implements ExpressionChecker.PolicyScope {
    /** Each variable can double the size of the type of the one before. */
    private static final int TYPED_DEPTH = 4;

    private final Map<String, CelType> declared = new HashMap<>();
    private final boolean mutates;
    private final Set<CelLibrary> libraries;
    private final ObjectTypes types;
    private final CelEnvironment withAuthorizer;
    private final CelEnvironment withoutAuthorizer;

    @SuppressWarnings("Immutable") // a type that gains fields spares an environment for each variable
    PolicyEnvironment(boolean hasParams, boolean mutates, Set<String> variableNames, Set<CelLibrary> libraries) {
        this.mutates = mutates;
        this.libraries = libraries;
        CelType variables = variableNames.isEmpty()
                ? null
                : StructType.create(
                        "kubernetes.variables",
                        ImmutableSet.copyOf(variableNames),
                        name -> Optional.ofNullable(declared.get(name)));
        types = variables == null ? AdmissionTypes.ALL : AdmissionTypes.ALL.and(variables);
        withAuthorizer = CelEnvironment.ofAdmission(hasParams, true, variables);
        withoutAuthorizer = CelEnvironment.ofAdmission(hasParams, false, variables);
    }

    CelAbstractSyntaxTree compile(String expression) throws CompileException {
        return environmentOf(expression).compile(expression, libraries);
    }

    CelAbstractSyntaxTree declare(String name, String expression) throws CompileException {
        CelType type = DYN;
        try {
            CelAbstractSyntaxTree tree = withAuthorizer.compile(expression, libraries);
            type = asVariable(tree.getResultType(), TYPED_DEPTH);
            return tree;
        } finally {
            declared.put(name, type);
        }
    }

    @Override
    public void declareVariable(String name, String expression) throws CompileException {
        declare(name, expression);
    }

    @Override
    public void checkValidation(String expression) throws CompileException {
        withAuthorizer.check(expression, libraries, BOOL);
    }

    @Override
    public void checkMessage(String expression) throws CompileException {
        withoutAuthorizer.check(expression, libraries, STRING);
    }

    @Override
    public void checkAuditAnnotation(String expression) throws CompileException {
        withAuthorizer.check(expression, libraries, STRING, NULL_TYPE);
    }

    @Override
    public void checkMutation(String expression, boolean isJsonPatch) throws CompileException {
        String wanted = isJsonPatch ? "list(JSONPatch)" : Initializers.OBJECT;
        String given = CelTypes.format(compile(expression).getResultType());
        if (!given.equals(wanted)) {
            throw new CompileException("must give " + wanted + ", not " + given);
        }
    }

    private CelEnvironment environmentOf(String expression) {
        return mutates ? withAuthorizer.forMutation(Initializers.typesIn(expression, types)) : withAuthorizer;
    }

    /** A variable keeps the type of a scalar, a list or a map. Any other, such as an optional, becomes {@code dyn}. */
    private static CelType asVariable(CelType type, int depth) {
        if (type instanceof ListType list && depth > 0) {
            return ListType.create(asVariable(list.elemType(), depth - 1));
        }
        if (type instanceof MapType map && depth > 0) {
            return MapType.create(asVariable(map.keyType(), depth - 1), asVariable(map.valueType(), depth - 1));
        }
        return type instanceof SimpleType ? type : DYN;
    }
}
