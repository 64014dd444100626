package dev.fieldwise.model.internal.cel;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.model.Schema;
import java.util.Set;

/** Compiles the expressions of {@code x-kubernetes-validations}. It is thread-safe, and so is what it returns. */
public interface RuleCompiler {
    /**
     * The scope of the expressions at one node of a schema.
     *
     * @param isResource whether the node is the root or an embedded resource, which have a kind and a name
     */
    Scope scopeOf(Schema node, boolean isResource, Features features, Set<CelLibrary> libraries);

    /** Compiles a rule for nothing, so that a thread with nothing else to do loads what that takes. */
    void rehearse();

    /** The types of {@code self} and {@code oldSelf}. */
    interface Scope {
        /** An expression that must give a bool. */
        Program<Boolean> compileRule(String expression, boolean optionalOldSelf) throws CompileException;

        /** An expression that must give a string. */
        Program<String> compileMessage(String expression, boolean optionalOldSelf) throws CompileException;

        /** How many values of this node fit in one request. */
        long mostInRequest();
    }

    /** A compiled expression. */
    interface Program<T> {
        /** Whether it names {@code oldSelf}, which makes a rule a transition rule. */
        boolean namesOldSelf();

        /** The most that one run can cost. It is worked out on each call. */
        Estimate estimateCost();

        /** The old value is a missing node if there is none. What the run costs is taken from the budget. */
        T evaluate(JsonNode self, JsonNode oldSelf, Budget budget) throws EvaluationException;
    }
}
