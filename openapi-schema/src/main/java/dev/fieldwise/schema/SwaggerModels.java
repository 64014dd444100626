package dev.fieldwise.schema;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fieldwise.merge.internal.JsonText;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.SpecVersion;
import io.swagger.v3.parser.OpenAPIV3Parser;
import java.util.List;

/**
 * For servers that already hold a swagger-parser model. This class alone needs that optional dependency. Prefer the
 * document itself if you have it: the model has lost whatever stood beside a bare {@code $ref}.
 */
public final class SwaggerModels {
    static {
        // On the module path, this lets swagger-parser stay on the class path.
        SwaggerModels.class
                .getModule()
                .addReads(ClassLoader.getSystemClassLoader().getUnnamedModule());
    }

    private SwaggerModels() {}

    /** What the parser says of an OpenAPI 3 document. This way in resolves no reference, and so fetches nothing. */
    static List<String> complaints(JsonNode document) {
        List<String> messages =
                new OpenAPIV3Parser().parseJsonNode(null, document.deepCopy()).getMessages();
        return messages == null
                ? List.of()
                : messages.stream().map(String::valueOf).distinct().toList();
    }

    /** The model as a document for {@link Schemas#with(JsonNode)}. */
    @SuppressWarnings("exports") // The dependency is optional.
    public static JsonNode document(OpenAPI model) {
        ObjectMapper mapper = model.getSpecVersion() == SpecVersion.V31 ? Json31.mapper() : Json.mapper();
        try {
            // Text, unlike valueToTree, leaves no binary or decimal nodes among the defaults.
            return JsonText.parse(mapper.writeValueAsString(model));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("the model cannot be written as JSON", e);
        }
    }
}
