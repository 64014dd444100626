package dev.fieldwise.kinds.internal.release;

import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.KindRules;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonLines;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.types.FieldTable;
import dev.fieldwise.model.internal.types.StoredTypes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One release of Kubernetes, as a cluster runs it.
 *
 * @param schemas those that it publishes, which the strategies were written for
 * @param table what was learned of its fields beyond the schemas, such as their defaults
 * @param cluster its number, the gates that are on, and what else is known of the cluster
 */
public record Release(Schemas schemas, FieldTable table, ClusterFacts cluster) {
    private static final Map<Integer, FieldTable> TABLES = new ConcurrentHashMap<>();
    private static final Map<String, Boolean> FIELDS_OF_ANY_RELEASE = new ConcurrentHashMap<>();

    /** For a kind that is alpha, beta or newer than this release. None of its rules is known. */
    private static final Strategy UNKNOWN_KIND = new Strategy() {
        @Override
        public Traits traits() {
            return Traits.OF_UNKNOWN_KIND;
        }
    };

    /** The release that these schemas began with, as a stock cluster runs it. */
    public static Release of(Schemas schemas) {
        ReleaseNumber number = ReleaseNumber.parse(schemas.kubernetesRelease());
        return new Release(Schemas.kubernetes(schemas.requestedRelease()), tableOf(number), ClusterFacts.stock(number));
    }

    private static FieldTable tableOf(ReleaseNumber number) {
        return TABLES.computeIfAbsent(
                number.minor(),
                minor -> new FieldTable(read("kubernetes-fields", number), minor > ReleaseNumber.DEFAULT.minor()));
    }

    public Features features() {
        return cluster.features();
    }

    /** Reads the numbers of its protobuf fields, which only a server needs. */
    public JsonLines readProtobuf() {
        return read("kubernetes-protobuf", features().release());
    }

    /** Such as {@code 1.34}. */
    public String name() {
        return schemas.kubernetesRelease();
    }

    public Release on(ClusterFacts other) {
        return new Release(schemas, table, other);
    }

    /** The names of the gates that are on. */
    public Set<String> gatesOn() {
        return Stream.of(FeatureGate.values())
                .filter(features()::has)
                .map(FeatureGate::toString)
                .collect(Collectors.toUnmodifiableSet());
    }

    public Release withGatesOn(Set<String> names) {
        ReleaseNumber number = features().release();
        Set<FeatureGate> flipped = Stream.of(FeatureGate.values())
                .filter(gate -> gate.isOnIn(number) != names.contains(gate.toString()))
                .collect(Collectors.toUnmodifiableSet());
        return on(new ClusterFacts(new Features(number, flipped), cluster.isIpv4Only(), cluster.serviceRange()));
    }

    /** They remember the schemas that they have read, so each handler has its own. */
    public StoredTypes newTypes() {
        return new StoredTypes(schemas, table, Release::isInAnyRelease);
    }

    private static boolean isInAnyRelease(String definition, String field) {
        return FIELDS_OF_ANY_RELEASE.computeIfAbsent(
                definition + "." + field,
                unused -> ReleaseNumber.bundled().stream()
                        .anyMatch(number ->
                                tableOf(number).row(definition).presence(field).isPresent()));
    }

    /** The kind is built in, though its schema may be a newer one. */
    public KindRules rules(Kind kind, StoredTypes types) {
        return new BuiltInKind(kind, strategy(kind), types, cluster);
    }

    /** Those of a custom kind are the usual ones. */
    public Traits traits(Kind kind) {
        return kind.builtIn() ? strategy(kind).traits() : Traits.USUAL;
    }

    public List<String> subresources(Kind kind) {
        return kind.builtIn() ? strategy(kind).subresources(features()) : List.of();
    }

    /** Whether a cluster serves a built-in kind in this version, unless it was told to serve alpha or beta versions too. */
    public boolean serves(Kind kind, KindVersion version) {
        return version.isStable()
                && Strategies.gateOf(kind).map(features()::has).orElse(true);
    }

    /** The warning that every request to a deprecated version gets. */
    public Optional<String> deprecation(Kind kind, KindVersion version) {
        return kind.builtIn() ? Deprecations.of(kind, version, features()) : Optional.ofNullable(version.deprecation());
    }

    /** The rules of mutating policies were recorded from their beta. */
    private static boolean isKnownAsBeta(Kind kind) {
        return kind.name().startsWith("MutatingAdmissionPolicy")
                && kind.preferredVersion().apiVersion().contains("beta");
    }

    /** What to tell a user whose object is checked less than its cluster would. */
    public List<Diagnostic> diagnostics(Kind kind) {
        List<Diagnostic> gaps = new ArrayList<>();
        if (traits(kind).has(Trait.PARTLY_KNOWN)) {
            String gap = "the rules of " + kind + " are not known, so only its types and metadata are checked";
            gaps.add(Diagnostic.of(Code.PARTLY_CHECKED, gap).asDoubt());
        } else if (kind.builtIn() && !kind.preferredVersion().isStable() && !isKnownAsBeta(kind)) {
            String gap = kind + " is checked by the rules of its stable version, which Kubernetes " + name() + " lacks";
            gaps.add(Diagnostic.of(Code.PARTLY_CHECKED, gap).asDoubt());
        }
        if (kind.builtIn() && !name().equals(schemas.requestedRelease())) {
            gaps.add(Diagnostic.of(
                    Code.UNKNOWN_RELEASE,
                    "the rules of Kubernetes " + schemas.requestedRelease() + " are not known, so those of " + name()
                            + " are used"));
        }
        return List.copyOf(gaps);
    }

    private static JsonLines read(String table, ReleaseNumber number) {
        return number.table(table, file -> Release.class.getResourceAsStream(file));
    }

    private static Strategy strategy(Kind kind) {
        return Strategies.of(kind).orElse(UNKNOWN_KIND);
    }
}
