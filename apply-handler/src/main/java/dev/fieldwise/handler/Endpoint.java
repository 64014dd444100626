package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.KindRules;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.KindVersion;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;

/**
 * Where a request goes: one object of one kind, in one version.
 *
 * @param warnings what every request to it is told
 */
record Endpoint(
        KindRules rules,
        KindVersion version,
        Target target,
        Subresource subresource,
        FieldManager fields,
        List<String> warnings) {
    static final String IN_ANOTHER_VERSION =
            "the live object is in another version than the config, and a webhook may convert it";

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
    ObjectNode load(JsonNode live, Consumer<FieldPath> leftOut) {
        if (!live.isObject()) {
            Problem problem = new Problem(FieldPath.ROOT, "expected an object, got " + JsonValues.describe(live));
            throw new RefusedException(RefusedException.INTERNAL_ERROR, Subject.LIVE, List.of(problem));
        }
        Findings findings = findingsIn(live);
        ObjectNode loaded = rules.stored(live, version, findings.root());
        findings.refuseIfInvalid(RefusedException.INTERNAL_ERROR, Subject.LIVE);
        findings.unknownFields().forEach(unknown -> leftOut.accept(unknown.path()));
        return loaded;
    }

    static String leftOut(FieldPath unknown) {
        return unknown + " of the live object is not in the schema, and is left out";
    }

    Findings findingsIn(JsonNode object) {
        return new Findings(version.topology(), object, MissingNode.getInstance());
    }
}
