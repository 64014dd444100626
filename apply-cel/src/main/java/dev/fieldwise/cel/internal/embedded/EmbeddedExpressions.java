package dev.fieldwise.cel.internal.embedded;

import static dev.cel.common.types.SimpleType.ANY;
import static dev.cel.common.types.SimpleType.BOOL;
import static dev.cel.common.types.SimpleType.DYN;
import static dev.cel.common.types.SimpleType.NULL_TYPE;
import static dev.cel.common.types.SimpleType.STRING;

import com.google.common.collect.ImmutableSet;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.ExpressionChecker;
import dev.fieldwise.model.internal.cel.ExpressionChecker.PolicyScope;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Parses and type-checks as the server does when an object is written. It estimates no cost. */
public final class EmbeddedExpressions implements ExpressionChecker {
    private final CelEnvironment devices = CelEnvironment.ofDevices(false);
    private final CelEnvironment consumableDevices = CelEnvironment.ofDevices(true);
    private final CelEnvironment conditions = CelEnvironment.ofAdmission(false, true, null);
    private final CelEnvironment conditionsWithParams = CelEnvironment.ofAdmission(true, true, null);

    /** An attribute, which has the type {@code any}, may be a bool. */
    @Override
    public void checkDeviceSelector(String expression, boolean hasConsumableCapacity, Set<CelLibrary> libraries)
            throws CompileException {
        (hasConsumableCapacity ? consumableDevices : devices).check(expression, libraries, BOOL, ANY);
    }

    @Override
    public void checkMatchCondition(String expression, boolean hasParams, Set<CelLibrary> libraries)
            throws CompileException {
        (hasParams ? conditionsWithParams : conditions).check(expression, libraries, BOOL);
    }

    @Override
    public PolicyScope scopeOfPolicy(boolean hasParams, Set<String> variableNames, Set<CelLibrary> libraries) {
        return new Policy(hasParams, variableNames, libraries);
    }

    /** The expressions of one ValidatingAdmissionPolicy, and the types of the variables that it has declared so far. */
    private static final class Policy implements PolicyScope {
        /** Each variable can double the size of the type of the one before. */
        private static final int TYPED_DEPTH = 4;

        private final Map<String, CelType> declared = new HashMap<>();
        private final Set<CelLibrary> libraries;
        private final CelEnvironment withAuthorizer;
        private final CelEnvironment withoutAuthorizer;

        @SuppressWarnings("Immutable") // a type that gains fields spares an environment for each variable
        Policy(boolean hasParams, Set<String> variableNames, Set<CelLibrary> libraries) {
            this.libraries = libraries;
            CelType variables = variableNames.isEmpty()
                    ? null
                    : StructType.create(
                            "kubernetes.variables",
                            ImmutableSet.copyOf(variableNames),
                            name -> Optional.ofNullable(declared.get(name)));
            withAuthorizer = CelEnvironment.ofAdmission(hasParams, true, variables);
            withoutAuthorizer = CelEnvironment.ofAdmission(hasParams, false, variables);
        }

        @Override
        public void declareVariable(String name, String expression) throws CompileException {
            CelType type = DYN;
            try {
                type = asVariable(withAuthorizer.typeOf(expression, libraries), TYPED_DEPTH);
            } finally {
                declared.put(name, type);
            }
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
}
