package dev.fieldwise.handler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.table.Ages;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.PrinterColumns;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.merge.internal.JsonText;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cells that kube-apiserver gave for objects of the built-in kinds, and for the paths of printer columns. */
class ColumnsTest {
    private static final JsonNode RECORDED = recorded();
    private static final ApplyHandler HANDLER = ApplyHandler.of(Schemas.kubernetes());

    @Test
    void builtInKindsShowAsOnACluster() {
        assertThat(RECORDED.path("rows")).isNotEmpty();
        RECORDED.path("rows").forEach(recorded -> {
            Target target = Target.of(recorded.path("object"));
            Kind kind = Schemas.kubernetes()
                    .find(target.apiVersion(), target.kind())
                    .orElseThrow();
            Row row = new Row(
                    HANDLER.read(
                            recorded.path("object"), kind.preferredVersion().apiVersion(), Subresource.NONE),
                    Instant.parse(recorded.path("now").asText()));
            List<Column> columns =
                    Release.of(Schemas.kubernetes()).traits(kind).columns().get();

            assertThat(columns)
                    .map(Column::name)
                    .isEqualTo(recorded.path("columns")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());
            for (int index = 0; index < columns.size(); index++) {
                // The objects were new, and the recording's clock is exact only to a second.
                if (!columns.get(index).name().equals("Age")) {
                    assertThat(columns.get(index).cellOf(row))
                            .as("%s of %s", columns.get(index).name(), target)
                            .isEqualTo(recorded.path("cells").get(index));
                }
            }
        });
    }

    /** A malformed path has no cell. */
    @Test
    void printerColumnsFindWhatAClusterFinds() {
        Row widget = new Row(
                RECORDED.path("widget"), Instant.parse(RECORDED.path("now").asText()));
        assertThat(RECORDED.path("paths")).isNotEmpty();
        RECORDED.path("paths").forEach(recorded -> {
            List<Column> columns =
                    PrinterColumns.of(JsonNodeFactory.instance.arrayNode().add(recorded));

            assertThat(columns.stream().skip(1).map(column -> column.cellOf(widget)))
                    .as("%s", recorded)
                    .containsExactlyElementsOf(recorded.path("cells"));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "-2,<invalid>",
        "-1,0s",
        "119,119s",
        "120,2m",
        "599,9m59s",
        "601,10m",
        "10860,3h1m",
        "28860,8h",
        "176400,2d1h",
        "63158400,2y1d"
    })
    void agesGetCoarser(long seconds, String shown) {
        assertThat(Ages.of(seconds)).isEqualTo(shown);
    }

    private static JsonNode recorded() {
        try (InputStream file = ColumnsTest.class.getResourceAsStream("/columns.json")) {
            return JsonText.parse(file.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
