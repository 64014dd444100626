package dev.fieldwise.cel.internal.embedded;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.values.CelValue;
import dev.cel.common.values.SelectableValue;
import dev.cel.runtime.CelVariableResolver;
import dev.fieldwise.cel.internal.rules.UntypedProgram;
import dev.fieldwise.model.internal.cel.Budget;
import dev.fieldwise.model.internal.cel.CelLibrary;
import dev.fieldwise.model.internal.cel.CompileException;
import dev.fieldwise.model.internal.cel.EvaluationException;
import dev.fieldwise.model.internal.cel.PolicyCompiler;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Admission finds this on the class path. */
public final class CelPolicyCompiler implements PolicyCompiler {
    private static final String VARIABLES = "variables";

    @Override
    public Programs programsOf(boolean mutates, Map<String, String> variables, Set<CelLibrary> libraries) {
        return new Compiled(mutates, variables, libraries);
    }

    /** A program, or why there is none. */
    private record Outcome(@Nullable UntypedProgram program, String fault) {
        UntypedProgram get() throws CompileException {
            if (program == null) {
                throw new CompileException(fault);
            }
            return program;
        }
    }

    private static final class Compiled implements Programs {
        private final PolicyEnvironment environment;
        private final Map<String, Outcome> variables = new HashMap<>();
        private final Map<String, Outcome> programs = new ConcurrentHashMap<>();

        Compiled(boolean mutates, Map<String, String> declared, Set<CelLibrary> libraries) {
            environment = new PolicyEnvironment(true, mutates, declared.keySet(), libraries);
            declared.forEach((name, expression) -> variables.put(name, compile(name, expression)));
        }

        @Override
        public Evaluation on(Function<String, JsonNode> inputs, Budget budget) {
            return new Run(this, inputs, budget);
        }

        UntypedProgram program(String expression) throws CompileException {
            return programs.computeIfAbsent(expression, text -> compile(null, text))
                    .get();
        }

        private Outcome compile(@Nullable String variable, String expression) {
            try {
                CelAbstractSyntaxTree tree =
                        variable == null ? environment.compile(expression) : environment.declare(variable, expression);
                return new Outcome(new UntypedProgram(Initializers.asMaps(tree), CelEnvironment.admission()), "");
            } catch (CompileException e) {
                return new Outcome(null, String.valueOf(e.getMessage()));
            }
        }
    }

    /** It is also the value of {@code variables}. */
    @SuppressWarnings("Immutable") // One thread reads it, and a variable keeps its first value.
    private static final class Run extends CelValue implements Evaluation, SelectableValue<String> {
        private final Compiled compiled;
        private final Budget budget;
        private final CelVariableResolver resolver;
        private final Map<String, Object> values = new HashMap<>();
        private @Nullable CompileException uncompiledVariable;
        private @Nullable EvaluationException failedVariable;

        Run(Compiled compiled, Function<String, JsonNode> inputs, Budget budget) {
            this.compiled = compiled;
            this.budget = budget;
            // Every check has the same answer, so that of the request's own resource is no other value.
            resolver = name -> Optional.of(
                    name.equals(VARIABLES)
                            ? this
                            : UntypedProgram.read(inputs.apply(name.startsWith("authorizer") ? "authorizer" : name)));
        }

        @Override
        public JsonNode evaluate(String expression) throws CompileException, EvaluationException {
            uncompiledVariable = null;
            failedVariable = null;
            try {
                return Initializers.toJson(compiled.program(expression).evaluate(resolver, budget));
            } catch (EvaluationException failure) {
                if (uncompiledVariable != null) {
                    throw uncompiledVariable;
                }
                throw failedVariable == null ? failure : failedVariable;
            }
        }

        /** A failure is not kept, so that each expression which meets an unknown value is seen to. */
        @Override
        public Object select(String name) {
            Object value = values.get(name);
            try {
                if (value == null) {
                    value = Objects.requireNonNull(compiled.variables.get(name))
                            .get()
                            .evaluate(resolver, budget);
                    values.put(name, value);
                }
                return value;
            } catch (CompileException e) {
                uncompiledVariable = e;
            } catch (EvaluationException e) {
                if (failedVariable == null) {
                    failedVariable =
                            new EvaluationException(e.getMessage() + ", in the variable " + name, e.isOverBudget());
                }
            }
            throw new CelInvalidArgumentException("a variable has no value");
        }

        @Override
        public Optional<Object> find(String name) {
            return compiled.variables.containsKey(name) ? Optional.of(select(name)) : Optional.empty();
        }

        @Override
        public Object value() {
            return this;
        }

        @Override
        public boolean isZeroValue() {
            return false;
        }

        @Override
        public CelType celType() {
            return SimpleType.DYN;
        }
    }
}
