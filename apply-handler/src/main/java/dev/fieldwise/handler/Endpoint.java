package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.check.Finding;
import dev.fieldwise.handler.internal.check.KindRules;
import dev.fieldwise.handler.internal.check.Place;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.schema.KindVersion;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;

/**
 * Where a request goes: one object of one kind, in one version.
 *
 * @param warnings what every request to it is told
 */
record Endpoint(KindRules rules, KindVersion version, Target target, Subresource subresource, List<String> warnings) {
    boolean isStatus() {
        return subresource == Subresource.STATUS;
    }

    boolean isBuiltIn() {
        return rules.kind().builtIn();
    }

    FieldManager fieldManager(Clock clock) {
        return rules.fieldManager(version, isStatus())
                .subresource(subresource.wireName())
                .clock(clock)
                .build();
    }

    /** The findings of one sort that a walk made in an object, with items named by their keys. */
    List<Problem> problems(Place walked, Finding.Sort sort, JsonNode object) {
        return walked.findings().stream()
                .filter(finding -> finding.sort() == sort)
                .map(finding -> new Problem(version.topology().pathOf(object, finding.place()), finding.message()))
                .distinct()
                .toList();
    }

    /** Runs a walk over an object, and refuses the write with the given code if it finds anything invalid. */
    <T> T checked(JsonNode object, int code, Subject subject, Function<Place, T> walk) {
        Place root = Place.root();
        T result = walk.apply(root);
        List<Problem> problems = root.findings().isEmpty() ? List.of() : problems(root, Finding.Sort.INVALID, object);
        if (!problems.isEmpty()) {
            throw new RefusedException(code, subject, problems);
        }
        return result;
    }
}
