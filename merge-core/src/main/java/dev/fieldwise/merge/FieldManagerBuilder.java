package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sets up a {@link FieldManager} for one endpoint of one kind. Unlike what it builds, it is not thread-safe. */
public final class FieldManagerBuilder {
    private static final Map<String, Topology> ENVELOPE = Map.of(
            "apiVersion", Topology.string(), "kind", Topology.string(), "metadata", Topology.map(Topology.freeForm()));

    private final Map<String, Topology> topologies = new HashMap<>();
    private final Map<String, FieldSet> ignoredByVersion = new HashMap<>();
    private @Nullable Topology anyVersion;
    private FieldSet ignored = FieldSet.EMPTY;
    private VersionConverter converter = VersionConverter.RELABEL;
    private Versions.Conversion conversion = Versions.Conversion.KNOWN;
    private boolean dropUnknownVersions;
    private String subresource = "";
    private ObjectNode emptyObject = JsonNodeFactory.instance.objectNode();

    FieldManagerBuilder() {}

    /** Adds a version. Its topology may leave out {@code apiVersion}, {@code kind} and {@code metadata}. */
    public FieldManagerBuilder version(String apiVersion, Topology topology) {
        topologies.put(apiVersion, withEnvelope(topology));
        return this;
    }

    /** Sets the topology of every version that is not added by name. */
    public FieldManagerBuilder anyVersion(Topology topology) {
        anyVersion = withEnvelope(topology);
        return this;
    }

    /** Sets how objects pass between versions. The default is {@link VersionConverter#RELABEL}. */
    public FieldManagerBuilder converter(VersionConverter value) {
        converter = value;
        conversion = Versions.Conversion.KNOWN;
        return this;
    }

    /**
     * Says that the versions need a converter which is not at hand, such as a webhook. An owner in another version is then no
     * obstacle as long as a write leaves alone the status, or the rest of the object, in which it owns something.
     */
    public FieldManagerBuilder converterUnavailable() {
        converter = VersionConverter.RELABEL;
        conversion = Versions.Conversion.UNAVAILABLE;
        return this;
    }

    /**
     * Says that it is not known whether the versions need a converter. They are taken to be alike for an owner whose every path
     * is in the object. For any other it is as with {@link #converterUnavailable}.
     */
    public FieldManagerBuilder converterUnknown() {
        converter = VersionConverter.RELABEL;
        conversion = Versions.Conversion.UNKNOWN;
        return this;
    }

    /** Drops the entries of versions that the kind no longer has, which are otherwise an error. */
    public FieldManagerBuilder dropUnknownVersions() {
        dropUnknownVersions = true;
        return this;
    }

    /** Names the endpoint, such as {@code status}, in the entries of those who write through it. */
    public FieldManagerBuilder subresource(String name) {
        subresource = name;
        return this;
    }

    /** Leaves a subtree untracked: it is merged, but the writer does not own it and cannot conflict over it. */
    public FieldManagerBuilder ignore(FieldPath subtree) {
        ignored = ignored.union(FieldSet.of(subtree));
        return this;
    }

    /** Leaves a subtree untracked in one version only. */
    public FieldManagerBuilder ignore(String apiVersion, FieldPath subtree) {
        ignoredByVersion.merge(apiVersion, FieldSet.of(subtree), FieldSet::union);
        return this;
    }

    /** Sets what a new object starts from, and so what its creator does not own. The default is {@code {}}. */
    public FieldManagerBuilder emptyObject(ObjectNode value) {
        emptyObject = value.deepCopy();
        return this;
    }

    /** The manager. Later calls on this builder do not change it. */
    public FieldManager build() {
        if (topologies.isEmpty() && anyVersion == null) {
            throw new IllegalStateException("a field manager needs the topology of at least one version");
        }
        Map<String, Topology> named = Map.copyOf(topologies);
        Topology others = anyVersion;
        FieldSet everywhere = ignored;
        Map<String, FieldSet> byVersion = new HashMap<>(ignoredByVersion);
        byVersion.replaceAll((version, roots) -> roots.union(everywhere));
        Versions versions = new Versions(
                Envelope.KUBERNETES,
                version -> named.getOrDefault(version, others),
                converter,
                conversion,
                version -> byVersion.getOrDefault(version, everywhere));
        return new FieldManager(new Setup(versions, dropUnknownVersions, subresource, emptyObject, Clock.systemUTC()));
    }

    private static Topology withEnvelope(Topology topology) {
        return Topology.deferred(
                () -> topology.resolved() instanceof MapTopology map ? map.allowing(ENVELOPE) : topology);
    }
}
