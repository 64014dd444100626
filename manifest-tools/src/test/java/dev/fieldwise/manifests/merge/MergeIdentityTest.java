package dev.fieldwise.manifests.merge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.manifests.merge.LookAlikes.Shape;
import dev.fieldwise.manifests.merge.LookAlikes.Style;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.internal.lines.MergedText;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import dev.fieldwise.yaml.internal.merge.Copies;
import dev.fieldwise.yaml.internal.merge.FileMerge;
import dev.fieldwise.yaml.internal.merge.MergedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An edit stays with its item. */
class MergeIdentityTest {
    private static final int CASES = Integer.getInteger("cases", 48);

    @ParameterizedTest
    @EnumSource
    void aCleanMergeIsTheTrueOne(Shape shape) {
        Random seeds = new Random(Long.getLong("seed", 1));
        List<String> wrong = new ArrayList<>();
        int clean = 0;
        for (int index = 0; index < CASES; index++) {
            LookAlikes edits = new LookAlikes(shape, seeds.nextLong());
            Sides<String> texts = edits.files(List.of(Style.values()).get(index % Style.values().length));

            MergedFile merged = merge(texts);

            if (merged.conflicts().isEmpty()) {
                String text = merged.favouring(Side.OURS).toString();
                clean++;
                if (!isRight(edits, texts, text) && !isExcused(shape, edits, texts)) {
                    wrong.add(texts + "\n" + text);
                }
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(clean).as("clean merges").isGreaterThan(CASES / 4);
    }

    private static MergedFile merge(Sides<String> texts) {
        Copies copies = new Copies(Sides.all("file"), texts.map(Slice::of));
        return FileMerge.merge(
                copies,
                new ObjectList(new KnownKinds(Schemas.kubernetes(), copies, "file", finding -> {})),
                (document, sides) -> List.of());
    }

    /** A new name is followed as a rename, and git's own merge stands where a value is replaced in place, but for a grant. */
    private static boolean isExcused(Shape shape, LookAlikes edits, Sides<String> texts) {
        return edits.hasReplacement()
                && switch (shape) {
                    case RULES, TOLERATIONS -> false;
                    case NAMED -> true;
                    default -> MergedText.byLines(texts.map(Slice::of)).isClean();
                };
    }

    /** To git a move is a deletion and an addition, so its own merge may keep an item that the other side deleted or moved too. */
    private static boolean isRight(LookAlikes edits, Sides<String> texts, String merged) {
        MergedText byGit = MergedText.byLines(texts.map(Slice::of));
        boolean isAsGit =
                byGit.isClean() && byGit.favouring(Side.OURS).toString().equals(merged);
        List<JsonNode> rest = edits.itemsOf(merged);
        return edits.truth().stream().allMatch(rest::remove)
                && (isAsGit ? edits.written().containsAll(rest) : rest.isEmpty() && !edits.hasDispute());
    }
}
