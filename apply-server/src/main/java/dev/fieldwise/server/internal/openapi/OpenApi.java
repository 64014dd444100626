package dev.fieldwise.server.internal.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.internal.CompactJson;
import dev.fieldwise.server.internal.discovery.ApiGroup;
import dev.fieldwise.server.internal.protobuf.SwaggerProtobuf;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.registry.Resources;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The documents under {@code /openapi}. Each is written when it is first asked for, and again once its kinds have changed. */
public final class OpenApi {
    private static final String V3 = "openapi/v3";

    private final Resources resources;
    private final Map<String, Written> byPath = new ConcurrentHashMap<>();

    /** A changed CRD has new resources, so comparing their identities is enough. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Written(List<Resource> from, byte[] bytes) {
        boolean isOf(List<Resource> served) {
            Set<Resource> known = Collections.newSetFromMap(new IdentityHashMap<>());
            known.addAll(from);
            return from.size() == served.size() && known.containsAll(served);
        }
    }

    public OpenApi(Resources resources) {
        this.resources = resources;
    }

    /** The index, or the document of one group version, in JSON. */
    public Optional<byte[]> v3(String path) {
        Map<String, List<Resource>> served = ApiGroup.byPath(ApiGroup.of(resources.published()));
        byPath.keySet().removeIf(key -> key.startsWith("api") && !served.containsKey(key));
        if (path.equals(V3)) {
            ObjectNode index = JsonNodeFactory.instance.objectNode();
            served.keySet()
                    .forEach(each -> index.withObjectProperty("paths")
                            .putObject(each)
                            .put("serverRelativeURL", "/" + V3 + "/" + each));
            return Optional.of(json(index));
        }
        String key = path.substring(V3.length() + 1);
        return Optional.ofNullable(served.get(key)).map(group -> written(key, group, OpenApi::json));
    }

    /** All kinds in one Swagger 2 document. */
    public byte[] v2(boolean asProtobuf) {
        return asProtobuf
                ? written("protobuf", resources.published(), document -> SwaggerProtobuf.encode(Swagger.of(document)))
                : written("json", resources.published(), document -> json(Swagger.of(document)));
    }

    private byte[] written(String key, List<Resource> served, Function<JsonNode, byte[]> encoder) {
        Written written = byPath.compute(
                key,
                (unused, known) -> known != null && known.isOf(served)
                        ? known
                        : new Written(served, encoder.apply(OpenApiWriter.document(served, resources.schemas()))));
        return requireNonNull(written).bytes;
    }

    private static byte[] json(JsonNode document) {
        return CompactJson.UNSORTED.print(document).getBytes(UTF_8);
    }
}
