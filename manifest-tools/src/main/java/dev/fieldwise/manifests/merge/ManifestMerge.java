package dev.fieldwise.manifests.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.yaml.ConflictMarkers;
import dev.fieldwise.yaml.internal.lines.MarkedText;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import dev.fieldwise.yaml.internal.merge.Copies;
import dev.fieldwise.yaml.internal.merge.FileMerge;
import dev.fieldwise.yaml.internal.merge.MergedFile;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The three-way merge of a file: as git does it where git can, and else by the topology of its objects. */
public final class ManifestMerge {
    private final MergedFile merged;
    private final List<Finding> findings;

    private ManifestMerge(MergedFile merged, List<Finding> findings) {
        this.merged = merged;
        this.findings = findings;
    }

    /**
     * Merges two edited copies of the file with this name. Of the settings, only the schemas and the type count.
     *
     * @throws dev.fieldwise.yaml.ManifestException if a copy that must be read is not YAML or JSON
     */
    public static ManifestMerge of(String name, byte[] base, byte[] ours, byte[] theirs, ClusterSettings cluster) {
        return of(name, base, ours, theirs, cluster, List.of(name + " (base)", name + " (ours)", name + " (theirs)"));
    }

    /** The same, with what messages call the base, ours and theirs, in this order. */
    public static ManifestMerge of(
            String name, byte[] base, byte[] ours, byte[] theirs, ClusterSettings cluster, List<String> sources) {
        Set<Finding> findings = new LinkedHashSet<>();
        Catalog catalog = Catalog.of(cluster, Manifests.NONE, findings::add);
        Optional<ResourceList> plain = catalog.plainType().map(ResourceList::new);
        Function<Slice, MergedFile> from = ancestor -> {
            Copies copies = new Copies(
                    new Sides<>(sources.get(0), sources.get(1), sources.get(2)),
                    new Sides<>(ancestor, Slice.of(ours), Slice.of(theirs)));
            return plain.map(resources -> merge(copies, resources))
                    .orElseGet(() -> merge(copies, new KnownKinds(catalog.schemas(), copies, name, findings::add)));
        };
        // git leaves the conflicts between several common ancestors in the base. They matter only if the sides
        // settled them differently, and then the result depends on which ancestor counts.
        Slice one = MarkedText.favouring(Side.OURS, Slice.of(base));
        Slice other = MarkedText.favouring(Side.THEIRS, Slice.of(base));
        MergedFile merged = from.apply(one);
        boolean isSettled = one.equals(other) || merged.saysTheSameAs(from.apply(other));
        return new ManifestMerge(isSettled ? merged : byLines(base, ours, theirs).merged, List.copyOf(findings));
    }

    /** The merge that git makes, of files that need not be YAML. */
    public static ManifestMerge byLines(byte[] base, byte[] ours, byte[] theirs) {
        return new ManifestMerge(MergedFile.byLines(new Sides<>(base, ours, theirs).map(Slice::of)), List.of());
    }

    /** The merged file, with git's markers around each conflict. */
    public byte[] content() {
        return content(ConflictMarkers.USUAL);
    }

    /** The same with these markers. */
    public byte[] content(ConflictMarkers markers) {
        return merged.marked(markers).toArray();
    }

    /** Whether the conflict is that of a binary file. It takes no markers, so the content is ours. */
    public boolean isUnmarkable() {
        return merged.isUnmarkable();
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

    private static MergedFile merge(Copies copies, KnownKinds kinds) {
        MergedFile merged = FileMerge.merge(copies, new ObjectList(kinds), new Faults(kinds));
        if (!merged.isByLines()) {
            kinds.warnOfUnknown();
        }
        return withoutCredentials(
                merged, copies, document -> Mask.of(kinds.schemasFor(Target.of(document)), List.of(document)));
    }

    private static MergedFile merge(Copies copies, ResourceList resources) {
        return withoutCredentials(
                FileMerge.merge(copies, resources, (resource, sides) -> resources.faultsOf(resource)),
                copies,
                document -> resources.type().mask(List.of(document)));
    }

    /** A message can quote an item of a set, a key or an argument. */
    private static MergedFile withoutCredentials(MergedFile merged, Copies copies, Function<JsonNode, Mask> masks) {
        if (merged.conflicts().isEmpty() && merged.warnings().isEmpty()) {
            return merged;
        }
        Set<String> credentials = new HashSet<>();
        copies.changedDocuments()
                .forEach(document -> credentials.addAll(masks.apply(document).credentials()));
        return merged.reworded(message -> Mask.scrub(message, credentials));
    }
}
