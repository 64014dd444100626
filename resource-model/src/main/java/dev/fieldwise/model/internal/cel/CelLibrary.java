package dev.fieldwise.model.internal.cel;

import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of CEL that some release lacks. Most are run a release before they may be written, so that a server can be rolled back. */
public enum CelLibrary {
    TWO_VARIABLE_COMPREHENSIONS(32, 33),
    /** It came with a newer cel-go, and so at once. */
    OPTIONALS_OF_LISTS(33, 33),
    SEMVER(33, 34),
    LIST_EXTENSION(34, 35),
    INCLUDES(37, 38);

    private final int runsSince;
    private final int isTakenSince;

    CelLibrary(int runsSince, int isTakenSince) {
        this.runsSince = runsSince;
        this.isTakenSince = isTakenSince;
    }

    public static Set<CelLibrary> ofStoredExpressions(Features features) {
        return Stream.of(values())
                .filter(each -> features.has(Feature.since(each.runsSince)))
                .collect(Collectors.toSet());
    }

    public static Set<CelLibrary> ofNewExpressions(Features features) {
        return Stream.of(values())
                .filter(each -> features.has(Feature.since(each.isTakenSince)))
                .collect(Collectors.toSet());
    }
}
