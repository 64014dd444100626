package dev.fieldwise.manifests.internal.merge;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.internal.lines.MarkedText;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import dev.fieldwise.yaml.internal.merge.Copies;
import dev.fieldwise.yaml.internal.merge.FileMerge;
import dev.fieldwise.yaml.internal.merge.MergedFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Merges the copies of one file by the schemas of its objects.
 *
 * @param file its name, which may tell that it is a kustomization
 */
public record SchemaMerge(Schemas schemas, String file, Consumer<Finding> findings) {
    /** The sources are what messages call the copies. */
    public MergedFile merge(Sides<String> sources, Sides<Slice> contents) {
        Sides<Slice> ancestors =
                Sides.of(side -> side == Side.BASE ? contents.base() : MarkedText.favouring(side, contents.base()));
        Function<Slice, MergedFile> from =
                base -> merge(new Copies(sources, new Sides<>(base, contents.ours(), contents.theirs())));
        MergedFile merged = from.apply(ancestors.ours());
        // git leaves the conflicts between several common ancestors in the base. They matter only if the sides
        // settled them differently, and then the result depends on which ancestor counts.
        return ancestors.agree() || merged.saysTheSameAs(from.apply(ancestors.theirs()))
                ? merged
                : MergedFile.byLines(contents);
    }

    private MergedFile merge(Copies copies) {
        KnownKinds kinds = new KnownKinds(schemas, copies, file, findings);
        MergedFile merged = FileMerge.merge(copies, new ObjectList(kinds), new Faults(kinds));
        if (!merged.isByLines()) {
            kinds.warnOfUnknown();
        }
        return withoutCredentials(merged, copies, kinds);
    }

    /** A message can quote an item of a set, a key or an argument. */
    private static MergedFile withoutCredentials(MergedFile merged, Copies copies, KnownKinds kinds) {
        if (merged.conflicts().isEmpty() && merged.warnings().isEmpty()) {
            return merged;
        }
        Set<String> credentials = new HashSet<>();
        copies.changedDocuments()
                .forEach(
                        document -> credentials.addAll(Mask.of(kinds.schemasFor(Target.of(document)), List.of(document))
                                .credentials()));
        return merged.reworded(message -> Mask.scrub(message, credentials));
    }
}
