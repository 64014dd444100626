package dev.fieldwise.manifests.merge;

import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.merge.SchemaMerge;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.internal.lines.Markers;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import dev.fieldwise.yaml.internal.merge.MergedFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The three-way merge of a file: as git does it where git can, and else by the topology of its objects. */
public final class ManifestMerge {
    private final MergedFile merged;
    private final List<Finding> findings;

    private ManifestMerge(MergedFile merged, List<Finding> findings) {
        this.merged = merged;
        this.findings = findings;
    }

    /**
     * Merges two edited copies of the file with this name. Of the settings, only the schemas count.
     *
     * @throws dev.fieldwise.yaml.ManifestException if a copy that must be read is not YAML or JSON
     */
    public static ManifestMerge of(String name, byte[] base, byte[] ours, byte[] theirs, ClusterSettings cluster) {
        Set<Finding> findings = new LinkedHashSet<>();
        Schemas schemas = Catalog.of(cluster, Manifests.NONE, findings::add).schemas();
        MergedFile merged = new SchemaMerge(schemas, name, findings::add)
                .merge(
                        Markers.USUAL.labels().map(side -> name + " (" + side + ")"),
                        new Sides<>(base, ours, theirs).map(Slice::of));
        return new ManifestMerge(merged, List.copyOf(findings));
    }

    /** The merged file, with git's markers around each conflict. */
    public byte[] content() {
        return merged.marked(Markers.USUAL).toArray();
    }

    /** The merged file, with every conflict settled for our side. */
    public byte[] favouringOurs() {
        return merged.favouring(Side.OURS).toArray();
    }

    /** The same for their side. */
    public byte[] favouringTheirs() {
        return merged.favouring(Side.THEIRS).toArray();
    }

    /** The places of the conflicts. A clean merge has none. */
    public List<String> conflicts() {
        return merged.conflicts();
    }

    /** The faults that the edits of a clean merge add up to, although neither side has them. */
    public List<String> newFaults() {
        return merged.warnings();
    }

    /** The kinds that were merged with no schema, and what is wrong with the schemas. */
    public List<Finding> findings() {
        return findings;
    }
}
