package dev.fieldwise.merge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.merge.internal.Limits;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The versions of a kind. An entry's paths mean something only in its own.
 *
 * @param topologies gives null for a version that the kind lacks
 * @param ignored for each version, the roots of the subtrees that are merged but not tracked
 */
record Versions(
        Envelope envelope,
        Function<String, @Nullable Topology> topologies,
        VersionConverter converter,
        Conversion conversion,
        Function<String, FieldSet> ignored) {

    /** Whether the converter is the kind's own. If not, it only relabels. */
    enum Conversion {
        KNOWN,
        UNKNOWN,
        UNAVAILABLE
    }

    boolean has(String version) {
        return topologies.apply(version) != null;
    }

    /** If the conversion is unknown, we have not seen the CRD, which may have versions that are not served. */
    boolean isGone(String version) {
        return conversion != Conversion.UNKNOWN && !has(version);
    }

    Topology topology(String version) {
        return requireNonNull(topologies.apply(version), version).resolved();
    }

    /** The object in the given version, once it is known to fit there. */
    ObjectNode fitted(ObjectNode object, String version, Subject subject) {
        if (!has(version)) {
            throw new InvalidObjectException(subject, FieldPath.of("apiVersion"), "the kind has no version " + version);
        }
        ObjectNode converted = converted(object, version, subject);
        Fit.require(topology(version), converted, subject);
        return converted;
    }

    private ObjectNode converted(ObjectNode object, String version, Subject subject) {
        String own = object.path("apiVersion").asText(version);
        if (own.equals(version) || envelope == Envelope.NONE) {
            return object;
        }
        if (conversion == Conversion.UNAVAILABLE) {
            throw new UnconvertibleException(own, version);
        }
        Limits.objectionTo(object).ifPresent(why -> {
            throw new InvalidObjectException(subject, FieldPath.ROOT, why);
        });
        return JsonValues.shallowCopy(converter.convert(object.deepCopy(), version))
                .put("apiVersion", version);
    }

    /** Whether a write in the given version can look at both states of its object as this entry's owner does. */
    boolean convertsFor(ManagedEntry entry, String version, ObjectNode before, ObjectNode after) {
        String own = entry.owner().apiVersion();
        return conversion == Conversion.KNOWN
                || own.equals(version)
                || (conversion == Conversion.UNKNOWN
                        && has(own)
                        && new ForeignEntry(entry).isSpeltAsIn(before, topology(version))
                        && Fit.holds(topology(own), before)
                        && Fit.holds(topology(own), after));
    }

    /** The paths that an applier of this config asks for. */
    FieldSet claimsOf(ObjectNode config, String version) {
        return FieldCollector.applied(topology(version), config).minusSubtrees(ignored.apply(version));
    }

    /** An entry's paths in the version of the object, if they can be told. */
    @SuppressWarnings("ReferenceEquality")
    Optional<FieldSet> pathsIn(String version, ManagedEntry entry, ObjectNode object) {
        String own = entry.owner().apiVersion();
        ForeignEntry foreign = new ForeignEntry(entry);
        if (own.equals(version) || foreign.ownsOnlyMetadata()) {
            return Optional.of(entry.fields());
        }
        boolean converts = conversion == Conversion.KNOWN && (has(own) || converter == VersionConverter.RELABEL);
        if (!converts && (conversion == Conversion.UNAVAILABLE || !foreign.isSpeltAsIn(object, topology(version)))) {
            return Optional.empty();
        }
        if (has(own)) {
            return translated(entry.fields(), own, version, object);
        }
        Topology topology = topology(version);
        FieldSet fields = AtomicCollapse.collapse(topology, entry.fields(), FieldSet.EMPTY);
        return Optional.of(FieldCollector.applied(topology, Extractor.extract(topology, object, fields))
                .minus(envelope.neverOwned));
    }

    /** Some paths of an object in the version of an owner. One that is gone is taken to name them alike. */
    FieldSet pathsFor(Owner owner, FieldSet fields, String version, ObjectNode object) {
        return owner.apiVersion().equals(version) || !has(owner.apiVersion())
                ? fields
                : translated(fields, version, owner.apiVersion(), object)
                        .orElseThrow(() -> new UnconvertibleException(owner, version));
    }

    /** Paths cannot be converted, so the part of the object that they hold is. Either version may have fields that the other lacks. */
    private Optional<FieldSet> translated(FieldSet fields, String from, String to, ObjectNode object) {
        if (conversion == Conversion.UNAVAILABLE) {
            return Optional.empty();
        }
        ObjectNode owned = Extractor.extract(topology(from), declaredIn(from, object), fields)
                .put("apiVersion", from);
        ObjectNode converted = declaredIn(to, owned);
        return Fit.holds(topology(to), converted)
                ? Optional.of(FieldCollector.applied(topology(to), converted).minus(envelope.neverOwned))
                : Optional.empty();
    }

    private ObjectNode declaredIn(String version, ObjectNode object) {
        return (ObjectNode) Extractor.declared(topology(version), converted(object, version, Subject.LIVE));
    }

    /** The tracked differences between two objects that fit the version. */
    Comparison compare(ObjectNode before, ObjectNode after, String version) {
        FieldSet roots = ignored.apply(version);
        return Comparer.compare(topology(version), before, after).map(set -> set.minusSubtrees(roots));
    }
}
