package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.strategy.KindRules;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.KindVersion;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Where a request goes: one object of one kind, in one version.
 *
 * @param diagnostics what every request to it is told
 */
record Endpoint(
        Release release,
        KindRules rules,
        KindVersion version,
        Target target,
        Subresource subresource,
        FieldManager fields,
        List<Diagnostic> diagnostics) {
    static final Diagnostic IN_ANOTHER_VERSION = Diagnostic.of(
                    Code.UNKNOWN_CONVERSION,
                    "the live object is in another version than the config, and a webhook may convert it")
            .asDoubt();

    Endpoint telling(Diagnostic more) {
        List<Diagnostic> all =
                Stream.concat(diagnostics.stream(), Stream.of(more)).toList();
        return new Endpoint(release, rules, version, target, subresource, fields, all);
    }

    boolean isStatus() {
        return subresource == Subresource.STATUS;
    }

    boolean isBuiltIn() {
        return rules.kind().builtIn();
    }

    FieldManager fieldManager(Clock clock) {
        return fields.withClock(clock);
    }

    /** The live object as a write finds it. Its managedFields may be those of the argument. */
    ObjectNode load(JsonNode live, Consumer<Diagnostic> leftOut) {
        if (!live.isObject()) {
            Problem problem = new Problem(FieldPath.ROOT, "expected an object, got " + JsonValues.describe(live));
            throw new RefusedException(RefusedException.INTERNAL_ERROR, Subject.LIVE, List.of(problem));
        }
        Findings findings = findingsIn(live);
        ObjectNode loaded = rules.stored(live, version, findings.root());
        findings.refuseIfInvalid(RefusedException.INTERNAL_ERROR, Subject.LIVE);
        findings.unknownFields().forEach(unknown -> leftOut.accept(leftOut(unknown.path())));
        return loaded;
    }

    /** The cluster knows this field, and an apply may prune or replace it, unless it is in a status that no apply reaches. */
    private Diagnostic leftOut(FieldPath unknown) {
        Diagnostic leftOut = Diagnostic.of(
                Code.UNKNOWN_LIVE_FIELD,
                unknown,
                "this field of the live object is not in the schema, and is left out");
        return version.hasStatus() && unknown.startsWith(FieldPath.of("status")) ? leftOut : leftOut.asDoubt();
    }

    Findings findingsIn(JsonNode object) {
        return new Findings(version.topology(), object, object, MissingNode.getInstance(), object);
    }
}
