package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.patch.JsonPatch;
import dev.fieldwise.handler.patch.MergePatch;
import dev.fieldwise.handler.patch.PatchException;
import dev.fieldwise.handler.patch.StrategicMergePatch;
import dev.fieldwise.merge.ApplyOptions;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.LastAppliedConfig;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Lint;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Trees come from any parser, or from code, so the library checks them itself. */
class TreeLimitsTest {
    private static final ApplyHandler HANDLER = ApplyHandler.of(Schemas.kubernetes());
    private static final FieldManager FIELDS = FieldManager.of(Topology.freeForm());
    private static final StrategicMergePatch POD = StrategicMergePatch.of(
            Schemas.kubernetes().find("v1", "Pod").orElseThrow().preferredVersion());

    static Stream<Consumer<ObjectNode>> calls() {
        ApplyOptions options = ApplyOptions.by("a");
        return Stream.of(
                tree -> FIELDS.apply(null, tree, options),
                tree -> FIELDS.apply(tree, widget(), options),
                tree -> FIELDS.apply(tree, widget().put("apiVersion", "example.com/v2"), options),
                tree -> FIELDS.threeWay(widget(), LastAppliedConfig.of(tree), widget(), options),
                tree -> FIELDS.update(widget(), tree, "a"),
                FIELDS::owners,
                tree -> Topology.freeForm().compare(tree, tree),
                tree -> Topology.keyedList(Topology.freeForm(), "a")
                        .fieldsOf(tree.arrayNode().add(tree)),
                tree -> new PathElement.KeyedItem(tree),
                tree -> HANDLER.write(null, WriteRequest.of(Verb.CREATE, tree, "a")),
                tree -> HANDLER.write(tree, WriteRequest.apply(widget(), "a")),
                tree -> HANDLER.write(
                        widget(), WriteRequest.of(Verb.THREE_WAY, widget(), "a").lastApplied(tree)),
                tree -> HANDLER.preview(tree, widget(), "a"),
                tree -> HANDLER.read(tree, "example.com/v1", Subresource.NONE),
                HANDLER::validate,
                tree -> MergePatch.apply(widget(), tree),
                tree -> MergePatch.threeWay(tree, tree, tree),
                tree -> JsonPatch.apply(tree, tree.arrayNode()),
                tree -> POD.between(widget(), tree),
                tree -> Schemas.kubernetes().with(tree.put("swagger", "2.0")),
                tree -> new Lint(List.of(tree)),
                tree -> ManifestWriter.yaml(List.of(tree)),
                ManifestWriter::json);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("calls")
    void refusesATreeThatContainsItself(Consumer<ObjectNode> call) {
        ObjectNode endless = widget();
        endless.set("a", endless);

        assertThatThrownBy(() -> call.accept(endless))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("nested more than");
    }

    @Test
    void refusesAMapThatContainsItself() {
        Map<String, Object> endless = new HashMap<>();
        endless.put("a", List.of(endless));

        assertThatThrownBy(() -> HANDLER.preview(null, endless, "a")).hasMessageContaining("nested more than");
    }

    @Test
    void refusesManagedFieldsThatContainThemselves() {
        ObjectNode live = FIELDS.update(null, widget().put("a", 1), "a");
        ObjectNode fields = live.withObject("/metadata/managedFields/0/fieldsV1");
        fields.set("f:a", fields);

        assertThatThrownBy(() -> FIELDS.owners(live))
                .hasMessageContaining(".metadata.managedFields[0]: values are nested more than 200 deep");
    }

    @Test
    void refusesANumberThatJsonLacks() {
        assertThatThrownBy(() -> HANDLER.validate(widget().put("a", Double.NaN)))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("infinite or undefined");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"op": "copy", "from": "/list", "path": "/list/0"} | copies more than 3145728 bytes or 250000 values
        {"op": "copy", "from": "/text", "path": "/list/0"} | copies more than 3145728 bytes
        {"op": "copy", "from": "/map", "path": "/map/a"}   | nested more than 200 deep
        """)
    void refusesAJsonPatchThatCopiesWithoutEnd(String operation, String limit) {
        ObjectNode object = JsonNodeFactory.instance.objectNode().put("text", "x".repeat(1000));
        object.putArray("list");
        object.putObject("map");
        JsonNode patch = object.arrayNode().addAll(Collections.nCopies(10_000, JsonText.parse(operation)));

        assertThatThrownBy(() -> JsonPatch.apply(object, patch))
                .isInstanceOf(PatchException.class)
                .hasMessageContaining(limit);
    }

    @Test
    void refusesAJsonPatchThatMovesValuesEverDeeper() {
        JsonNode round = JsonText.parse("""
            [{"op": "add", "path": "/b", "value": {}}, {"op": "move", "from": "/a", "path": "/b/a"}, {"op": "move", "from": "/b", "path": "/a"}]""");
        ArrayNode patch = JsonNodeFactory.instance.arrayNode();
        IntStream.range(0, 3000).forEach(unused -> patch.addAll((ArrayNode) round));

        assertThatThrownBy(() -> JsonPatch.apply(widget().put("a", 1), patch))
                .hasMessageContaining("nested more than 200 deep");
    }

    private static ObjectNode widget() {
        ObjectNode widget = JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", "example.com/v1")
                .put("kind", "Widget");
        widget.putObject("metadata").put("name", "w");
        return widget;
    }
}
