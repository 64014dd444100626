package dev.fieldwise.yaml.internal.merge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.yaml.ManifestException;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.internal.lines.Git;
import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileMergePropertiesTest {
    private static final String CONFLICT = "(?s)<<<<<<< ours\r?\n(.*?)=======\r?\n(.*?)>>>>>>> theirs\r?\n";

    @Property(tries = 300, seed = "1")
    void aCleanMergeHoldsBothEdits(@ForAll long seed) {
        MergedFile result = ByName.merge(
                RandomFile.print(seed), RandomFile.print(seed, Side.OURS), RandomFile.print(seed, Side.THEIRS));

        assertThat(ByName.marked(result)).isEqualTo(RandomFile.print(seed, Side.OURS, Side.THEIRS));
        assertThat(result.conflicts()).isEmpty();
    }

    @Property(tries = 50, seed = "2")
    void withOneSideUnchangedTheResultIsTheOthersBytes(@ForAll long seed, @ForAll long otherSeed) {
        String base = RandomFile.print(seed);
        String edited = RandomFile.print(otherSeed, Side.OURS);

        assertThat(ByName.marked(ByName.merge(base, base, edited))).isEqualTo(edited);
        assertThat(ByName.marked(ByName.merge(base, edited, base))).isEqualTo(edited);
    }

    @Test
    void cleanInGitAndSoundIsCleanHereAndEveryOtherResultIsSound(@TempDir Path temp) throws Exception {
        Random random = new Random(3);
        List<Sides<String>> cases = random.longs(150).boxed().toList().stream()
                .map(seed -> RandomFile.print(seed))
                .map(base -> new Sides<>(base, damaged(base, random), damaged(base, random)))
                .toList();

        List<Git.Merge> byGit = Git.merge(temp, cases);

        IntStream.range(0, cases.size()).forEach(index -> holdToGit(cases.get(index), byGit.get(index)));
    }

    private static void holdToGit(Sides<String> texts, Git.Merge git) {
        MergedFile result = ByName.merge(texts.base(), texts.ours(), texts.theirs());

        String merged = ByName.marked(result);
        if (git.isClean() && isSound(git.text()) && !undoesADeletion(texts, git.text())) {
            assertThat(merged).isEqualTo(git.text());
        }
        assertThat(merged.contains("<<<<<<<")).isEqualTo(!result.conflicts().isEmpty());
        // The last resort is git's own conflict, which knows nothing of YAML.
        if (git.isClean() || result.conflicts().stream().noneMatch(place -> place.contains("as they are written"))) {
            assertThat(merged.replaceAll(CONFLICT, "$1")).matches(FileMergePropertiesTest::isSound);
            assertThat(merged.replaceAll(CONFLICT, "$2")).matches(FileMergePropertiesTest::isSound);
        }
    }

    @Property(tries = 100, seed = "4")
    void takingOneSideInEveryConflictKeepsAllThatOnlyTheOtherChanged(@ForAll long seed) {
        RandomValues file = new RandomValues(seed);

        MergedFile result = ByName.merge(file.print(), file.print(Side.OURS), file.print(Side.THEIRS));

        String marked = ByName.marked(result);
        assertThat(marked.replaceAll(CONFLICT, "$1")).isEqualTo(file.print(Side.OURS, Side.THEIRS));
        assertThat(marked.replaceAll(CONFLICT, "$2")).isEqualTo(file.print(Side.THEIRS, Side.OURS));
        assertThat(result.favouring(Side.OURS)).hasToString(file.print(Side.OURS, Side.THEIRS));
    }

    /** As git does if one side deletes a key, and the other moves it past a blank line. */
    private static boolean undoesADeletion(Sides<String> texts, String merged) {
        return Pattern.compile("k\\d+:")
                .matcher(merged)
                .results()
                .map(MatchResult::group)
                .anyMatch(key -> texts.base().contains(key) && !texts.stream().allMatch(text -> text.contains(key)));
    }

    /** Drops, swaps and changes lines with no regard for structure, as far as the file stays sound. */
    private static String damaged(String text, Random random) {
        String result = text;
        for (int attempt = 0; attempt < 6; attempt++) {
            List<String> lines = new ArrayList<>(Lines.of(result));
            int index = 1 + random.nextInt(lines.size() - 1);
            switch (lines.size() < 4 ? 2 : random.nextInt(4)) {
                case 0 -> lines.remove(index);
                case 1 -> Collections.swap(lines, index, Math.max(1, index - 1));
                case 2 -> lines.set(index, lines.get(index).replaceFirst("\\d", "x" + random.nextInt(2)));
                default -> lines.add(index, lines.get(index).replaceFirst("\\d", "y" + random.nextInt(2)));
            }
            String candidate = String.join("", lines);
            result = isSound(candidate) ? candidate : result;
        }
        return result;
    }

    /** It can be read, and repeats no key, item or document. */
    private static boolean isSound(String text) {
        List<String> repeatedKeys = new ArrayList<>();
        try {
            List<JsonNode> documents = new ManifestReader(repeatedKeys::add).values("", text);
            return repeatedKeys.isEmpty()
                    && hasNoNameTwice(JsonNodeFactory.instance.arrayNode().addAll(documents));
        } catch (ManifestException unreadable) {
            return false;
        }
    }

    private static boolean hasNoNameTwice(JsonNode value) {
        List<JsonNode> names = value.valueStream()
                .map(item -> item.path("name"))
                .filter(name -> value.isArray() && name.isTextual())
                .toList();
        return Set.copyOf(names).size() == names.size()
                && value.valueStream().allMatch(FileMergePropertiesTest::hasNoNameTwice);
    }
}
