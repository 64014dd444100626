package dev.fieldwise.server.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.PrinterColumns;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.status.ApiException;
import dev.fieldwise.server.internal.status.TypeMeta;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Shows the answers to one request as a {@code Table}. Of a watch's events, only the first defines the columns. */
record TableView(
        Address at, String apiVersion, String includeObject, List<Column> columns, AtomicBoolean areColumnsSent)
        implements UnaryOperator<JsonNode> {
    /** @param includeObject the request's parameter of that name, or the empty string */
    static TableView of(Address at, String apiVersion, String includeObject) {
        if (!includeObject.matches("|None|Metadata|Object")) {
            throw new ApiException(400, "includeObject must be None, Metadata or Object");
        }
        return new TableView(at, apiVersion, includeObject, columnsOf(at), new AtomicBoolean());
    }

    @Override
    public JsonNode apply(JsonNode body) {

        boolean isList = MetadataView.isList(body);
        ObjectNode table = TypeMeta.object(apiVersion, "Table");
        ObjectNode metadata = JsonValues.shallowCopy(body.path("metadata"));
        table.set("metadata", isList ? metadata : metadata.retain("resourceVersion"));
        table.set("columnDefinitions", areColumnsSent.getAndSet(true) ? table.nullNode() : definitions());
        ArrayNode rows = table.putArray("rows");
        Instant now = Instant.now();
        (isList ? JsonNodes.values(body.path("items")) : Stream.of(body)).forEach(object -> {
            Row source = new Row(inPreferredVersion(object), now);
            ObjectNode row = rows.addObject();
            ArrayNode cells = row.putArray("cells");
            columns.forEach(column -> cells.add(column.cellOf(source)));
            row.set("object", included(object));
        });
        return table;
    }

    private static List<Column> columnsOf(Address at) {
        if (at.subresource() == Subresource.SCALE) {
            Release release = at.resource().release();
            Kind scale = release.schemas().find("autoscaling/v1", "Scale").orElseThrow();
            return release.traits(scale).columns().get();
        }
        return at.resource().kind().builtIn()
                ? at.resource().traits().columns().get()
                : PrinterColumns.of(at.resource().definedVersion().path("additionalPrinterColumns"));
    }

    private JsonNode inPreferredVersion(JsonNode object) {
        return at.resource().kind().builtIn() && at.subresource() != Subresource.SCALE
                ? at.resource().inStorageVersion((ObjectNode) object, null)
                : object;
    }

    private ArrayNode definitions() {
        ArrayNode definitions = JsonNodeFactory.instance.arrayNode();
        columns.forEach(column -> definitions
                .addObject()
                .put("name", column.name())
                .put("type", column.type())
                .put("format", column.format())
                .put("description", column.description())
                .put("priority", column.priority()));
        return definitions;
    }

    private JsonNode included(JsonNode object) {
        return switch (includeObject) {
            case "None" -> NullNode.getInstance();
            case "Object" -> object;
            default -> new MetadataView(MetadataView.OBJECT, apiVersion).apply(object);
        };
    }
}
