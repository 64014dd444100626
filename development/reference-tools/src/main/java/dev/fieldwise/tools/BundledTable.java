package dev.fieldwise.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.merge.internal.JsonLines;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/** A table that each release has. All but the default release store only their difference from their neighbour. */
record BundledTable(String folder, String name) {
    private static final String KINDS = "kubernetes-kinds/src/main/resources/dev/fieldwise/kinds/internal/release";

    static final BundledTable INDEX =
            new BundledTable("openapi-schema/src/main/resources/dev/fieldwise/schema", "kubernetes-index");
    static final BundledTable FIELDS = new BundledTable(KINDS, "kubernetes-fields");
    static final BundledTable PROTOBUF = new BundledTable(KINDS, "kubernetes-protobuf");

    Path file(Path checkout, ReleaseNumber release) {
        return checkout.resolve(folder).resolve(release.fileOf(name));
    }

    String asStored(Path checkout, ReleaseNumber release, String whole) {
        if (release.equals(ReleaseNumber.DEFAULT)) {
            return whole;
        }
        JsonLines before = release.neighbour()
                .table(name, file -> open(checkout.resolve(folder).resolve(file)));
        JsonLines after = new JsonLines(new ByteArrayInputStream(whole.getBytes(UTF_8)));
        Set<String> keys = new TreeSet<>(after.keys());
        // A row that no probe reached stays as the neighbour has it. Only the index says what is gone.
        if (equals(INDEX)) {
            keys.addAll(before.keys());
        }
        StringBuilder text = new StringBuilder();
        for (String key : keys) {
            if (!before.get(key).equals(after.get(key))) {
                text.append(
                        key + "\t" + CompactJson.UNSORTED.print(mergePatch(before.get(key), after.get(key))) + "\n");
            }
        }
        return text.toString();
    }

    private static JsonNode mergePatch(JsonNode before, JsonNode after) {
        if (!before.isObject() || !after.isObject()) {
            return after.isMissingNode() ? NullNode.getInstance() : after;
        }
        Set<String> names = new TreeSet<>();
        before.fieldNames().forEachRemaining(names::add);
        after.fieldNames().forEachRemaining(names::add);
        ObjectNode patch = JsonNodeFactory.instance.objectNode();
        names.stream()
                .filter(member -> !before.path(member).equals(after.path(member)))
                .forEach(member -> patch.set(member, mergePatch(before.path(member), after.path(member))));
        return patch;
    }

    private static InputStream open(Path file) {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
