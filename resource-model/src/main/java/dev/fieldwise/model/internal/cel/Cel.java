package dev.fieldwise.model.internal.cel;

import java.util.Optional;
import java.util.ServiceLoader;

/** Finds CEL on the class path. Nothing of it is loaded until one of these is called. */
public final class Cel {
    /** What a user is told where there is CEL to check, and no module to do it. */
    public static final String MISSING = "add dev.fieldwise:apply-cel to the class path";

    /** A pattern of the words that cannot name a field or a variable. */
    public static final String RESERVED_WORDS = "true|false|null|in|as|break|const|continue|else|for|function|if|import"
            + "|let|loop|package|namespace|return|var|void|while";

    private Cel() {}

    public static Optional<RuleCompiler> rules() {
        return Rules.FOUND;
    }

    public static Optional<ExpressionChecker> expressions() {
        return Expressions.FOUND;
    }

    public static Optional<PolicyCompiler> policies() {
        return Policies.FOUND;
    }

    private static <T> Optional<T> find(Class<T> service) {
        return ServiceLoader.load(service, Cel.class.getClassLoader()).findFirst();
    }

    private static final class Policies {
        static final Optional<PolicyCompiler> FOUND = find(PolicyCompiler.class);
    }

    private static final class Rules {
        static final Optional<RuleCompiler> FOUND = find(RuleCompiler.class);
    }

    private static final class Expressions {
        static final Optional<ExpressionChecker> FOUND = find(ExpressionChecker.class);
    }
}
