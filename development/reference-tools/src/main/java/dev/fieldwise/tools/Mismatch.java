package dev.fieldwise.tools;

import dev.fieldwise.tools.Verdict.Accepted;
import dev.fieldwise.tools.Verdict.Cause;
import dev.fieldwise.tools.Verdict.Refused;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A write that the handler answered otherwise than the server.
 *
 * @param rule the same for all writes that show one rule, in whichever kind
 */
record Mismatch(Sort sort, String rule, String detail) {
    /** The worst comes first. */
    enum Sort {
        WRONGLY_REFUSED,
        WRONGLY_ACCEPTED,
        OTHER_CAUSES,
        OTHER_OBJECT;

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** Where a refusal has no cause, the field that the write changed stands for the rule. */
    static Optional<Mismatch> between(Verdict server, Verdict ours, boolean isNew, String changed) {
        if (server instanceof Refused real) {
            return ours instanceof Refused own
                    ? betweenRefusals(real, own, changed)
                    : Optional.of(new Mismatch(Sort.WRONGLY_ACCEPTED, ruleOf(real, changed), real.message()));
        }
        if (ours instanceof Refused own) {
            return Optional.of(new Mismatch(Sort.WRONGLY_REFUSED, ruleOf(own, changed), own.message()));
        }
        return Differences.first(((Accepted) server).object(), ((Accepted) ours).object(), isNew)
                .map(difference ->
                        new Mismatch(Sort.OTHER_OBJECT, lastNames(difference.pointer()), difference.toString()));
    }

    /** The rule of {@code fieldwise conformance --causes}. */
    private static Optional<Mismatch> betweenRefusals(Refused real, Refused own, String changed) {
        boolean sameCode = real.code() == own.code() || (real.code() == 500 && own.code() == 400);
        List<Cause> surplus = own.causes().stream()
                .filter(cause -> !real.causes().contains(cause))
                .toList();
        if (sameCode && (real.causes().isEmpty() || (!own.causes().isEmpty() && surplus.isEmpty()))) {
            return Optional.empty();
        }
        String rule = ruleOf(real, changed) + ", not " + ruleOf(new Refused(own.code(), surplus, ""), changed);
        String detail = "the server has %d %s and we have %d %s"
                .formatted(real.code(), real.causes(), own.code(), own.causes());
        return Optional.of(new Mismatch(Sort.OTHER_CAUSES, rule, detail));
    }

    private static String ruleOf(Refused refusal, String changed) {
        return refusal.causes().stream()
                .findFirst()
                .map(cause -> lastNames(cause.field()) + " " + cause.reason())
                .orElse(changed + " " + refusal.code());
    }

    /** The end of a path, without indexes and keys. That is the same in a Pod and in every template of one. */
    private static String lastNames(String path) {
        List<String> names = Stream.of(path.replaceAll("\\[[^]]*]", "").split("[./]", -1))
                .filter(name -> !name.matches("\\d*"))
                .toList();
        return String.join(".", names.subList(Math.max(0, names.size() - 2), names.size()));
    }
}
