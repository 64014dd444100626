package dev.fieldwise.merge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.IndexedList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A search of the list for each path would keep these tests busy for many minutes. */
class LongListsTest {
    private static final int ITEMS = 30_000;
    private static final Topology LIST =
            Topology.keyedList(Topology.struct(Map.of("id", Topology.number(), "value", Topology.string())), "id");
    private static final FieldManager FIELDS = FieldManager.of(
            Topology.struct(Map.of("apiVersion", Topology.string(), "metadata", Topology.freeForm(), "items", LIST)));

    @Test
    void givesTheValuesOfEveryConflict() {
        JsonNode live = ((ApplyResult.Applied) FIELDS.apply(null, object("live"), ApplyOptions.by("other"))).object();

        ApplyResult result = FIELDS.threeWay(
                        live, LastAppliedConfig.of(object("last")), object("new"), ApplyOptions.by("me"))
                .outcome();

        List<Conflict> conflicts = ((ApplyResult.Conflicted) result).conflicts();
        assertThat(conflicts).hasSize(ITEMS);
        for (int id = 0; id < ITEMS; id++) {
            Conflict conflict = conflicts.get(id);
            assertThat(conflict.lastApplied().asText()
                            + conflict.live().asText()
                            + conflict.applied().asText())
                    .isEqualTo("last" + id + "live" + id + "new" + id);
        }
    }

    @Test
    void findsInAViewWhatItFindsInTheListItself() {
        ArrayNode items = JsonNodeFactory.instance.arrayNode().add("no map");
        LongStream.range(0, 30).forEach(id -> items.addObject().put("id", id % 25));
        items.addObject().put("id", 9_007_199_254_740_993L);
        JsonNode view = IndexedList.view(items);

        assertThat(view).isInstanceOf(IndexedList.class).isEqualTo(items);
        for (int index = 0; index <= items.size(); index++) {
            JsonPointer place = JsonPointer.compile("/" + index + "/id");
            assertThat(LIST.pathOf(view, place)).isEqualTo(LIST.pathOf(items, place));
        }
        assertThat(Stream.of("[id=3]", "[id=24].id", "[id=25]", "[id=9007199254740992]")
                        .map(path -> LIST.locate(view, FieldPath.parse(path))
                                .map(JsonPointer::toString)
                                .orElse("")))
                .containsExactly("/4", "/25/id", "", "/31");
    }

    private static ObjectNode object(String prefix) {
        ObjectNode object = JsonNodeFactory.instance.objectNode().put("apiVersion", "v1");
        ArrayNode items = object.putArray("items");
        IntStream.range(0, ITEMS).forEach(id -> items.addObject().put("id", id).put("value", prefix + id));
        return object;
    }
}
