package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The versions of a kind. An entry's paths mean something only in its own.
 *
 * @param topologies gives null for a version that the kind lacks
 * @param ignored for each version, the roots of the subtrees that are merged but not tracked
 */
record Versions(
        Function<String, @Nullable Topology> topologies,
        VersionConverter converter,
        Function<String, FieldSet> ignored) {

    static String of(JsonNode object, Subject subject) {
        if (!object.isObject()) {
            throw new InvalidObjectException(
                    subject, FieldPath.ROOT, "expected a map, got " + JsonValues.describe(object));
        }
        String version = object.path("apiVersion").textValue();
        if (version == null || version.isEmpty()) {
            throw new InvalidObjectException(subject, FieldPath.of("apiVersion"), "a string is required");
        }
        return version;
    }

    boolean has(String version) {
        return topologies.apply(version) != null;
    }

    Topology topology(String version) {
        return requireNonNull(topologies.apply(version), version).resolved();
    }

    /** The object in the given version, once it is known to fit there. */
    ObjectNode fitted(ObjectNode object, String version, Subject subject) {
        if (!has(version)) {
            throw new InvalidObjectException(subject, FieldPath.of("apiVersion"), "the kind has no version " + version);
        }
        ObjectNode converted = object;
        if (!version.equals(object.path("apiVersion").asText(version))) {
            Limits.objectionTo(object).ifPresent(why -> {
                throw new InvalidObjectException(subject, FieldPath.ROOT, why);
            });
            converted = JsonValues.shallowCopy(converter.convert(object.deepCopy(), version))
                    .put("apiVersion", version);
        }
        Fit.require(topology(version), converted, subject);
        return converted;
    }

    /** The paths that an applier of this config asks for. */
    FieldSet claimsOf(ObjectNode config, String version) {
        return FieldCollector.applied(topology(version), config).minusSubtrees(ignored.apply(version));
    }

    /** An entry's paths in another version. */
    FieldSet pathsIn(String version, ManagedEntry entry, ObjectNode object) {
        return translated(entry.fields(), entry.owner().apiVersion(), version, object);
    }

    /** Paths cannot be converted, so the part of the object that they hold is. */
    FieldSet translated(FieldSet fields, String own, String version, ObjectNode object) {
        if (own.equals(version)) {
            return fields;
        }
        ObjectNode owned = Extractor.extract(topology(own), fitted(object, own, Subject.LIVE), fields)
                .put("apiVersion", own);
        return FieldCollector.applied(topology(version), fitted(owned, version, Subject.LIVE))
                .minus(Ownership.NEVER_OWNED);
    }

    /** The tracked differences between two objects that fit the version. */
    Comparison compare(ObjectNode before, ObjectNode after, String version) {
        FieldSet roots = ignored.apply(version);
        return Comparer.compare(topology(version), before, after).map(set -> set.minusSubtrees(roots));
    }
}
