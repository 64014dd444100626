package dev.fieldwise.model.internal.cel;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Runs the expressions of admission policies and the conditions of webhooks. It is thread-safe. */
public interface PolicyCompiler {
    /** The expressions of one policy, each of which is compiled when it is first run. The variables are in their order. */
    Programs programsOf(boolean mutates, Map<String, String> variables, Set<CelLibrary> libraries);

    /** It is thread-safe. */
    interface Programs {
        /**
         * Starts a run on one request.
         *
         * @param inputs gives {@code object}, {@code params} and the rest by name, when they are read. The value of
         *     {@code authorizer} is a map with {@code allowed}, and with another such map as {@code serviceAccount}
         */
        Evaluation on(Function<String, JsonNode> inputs, Budget budget);
    }

    /** It works out each variable once, and serves one thread. */
    interface Evaluation {
        JsonNode evaluate(String expression) throws CompileException, EvaluationException;
    }
}
