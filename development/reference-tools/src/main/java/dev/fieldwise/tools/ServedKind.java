package dev.fieldwise.tools;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.util.List;

/** One version of a bundled kind, as a server serves it. */
record ServedKind(Kind kind, KindVersion version) {
    static ServedKind of(ApiServer server, JsonNode object) {
        String apiVersion = object.path("apiVersion").asText();
        Kind kind =
                server.schemas().find(apiVersion, object.path("kind").asText()).orElseThrow();
        return new ServedKind(kind, requireNonNull(kind.versions().get(apiVersion)));
    }

    String collection() {
        return (kind.group().isEmpty() ? "/api/" : "/apis/")
                + version.apiVersion()
                + (kind.namespaced() ? "/namespaces/default/" : "/")
                + kind.plural();
    }

    String url(JsonNode object) {
        return collection() + "/" + object.at("/metadata/name").asText();
    }

    RecordPlace root() {
        return new RecordPlace(JsonPointer.empty(), version.schema(), List.of());
    }

    @Override
    public String toString() {
        return version.apiVersion() + " " + kind.name();
    }
}
