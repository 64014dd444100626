package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Diagnostics.Purpose;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import java.util.List;

/** Validates a manifest. It runs the pipeline for a creation, and finds the nulls that only a server-side apply refuses. */
final class Inspection {
    private final Pipeline creation;
    private final JsonNode manifest;
    private final Topology topology;
    private final Diagnostics diagnostics;

    Inspection(Pipeline creation) {
        this.creation = creation;
        this.manifest = creation.request().body();
        this.topology = creation.endpoint().version().topology();
        this.diagnostics = new Diagnostics(Purpose.VALIDATE, creation.endpoint().diagnostics());
    }

    List<Diagnostic> run() {
        creation.run(null, null, diagnostics);
        if (!creation.endpoint().isBuiltIn()
                && !diagnostics.isRefused()
                && hasNull(JsonValues.shallowCopy(manifest).without("metadata"))) {
            findRefusedNulls();
        }
        return diagnostics.toList();
    }

    /** A creation drops a custom object's nulls before it validates, and an apply only afterwards. */
    private void findRefusedNulls() {
        ObjectNode config = JsonValues.shallowCopy(manifest);
        Target target = creation.endpoint().target();
        String name = target.name().isEmpty() ? "generated" : target.name();
        config.putObject("metadata").put("name", name);
        Target named = new Target(target.apiVersion(), target.kind(), target.namespace(), name);
        WriteRequest apply = WriteRequest.apply(config, "validation").to(named);
        Endpoint endpoint = creation.endpoints().find(apply, null);
        Diagnostics ofApply = new Diagnostics(Purpose.VALIDATE, List.of());
        new Pipeline(creation.endpoints(), endpoint, apply, creation.admission().none(), creation.clock())
                .run(null, null, ofApply);
        ofApply.toList().stream()
                .filter(Diagnostic::isRefusal)
                .map(Diagnostic::path)
                .filter(path -> topology.locate(manifest, path)
                        .filter(place -> manifest.at(place).isNull())
                        .isPresent())
                .forEach(path -> diagnostics.add(Diagnostic.of(
                        Code.NULL_FIELD,
                        path,
                        "it has no value, which a creation takes and a server-side apply refuses; take it out")));
    }

    private static boolean hasNull(JsonNode value) {
        return value.isNull() || JsonNodes.values(value).anyMatch(Inspection::hasNull);
    }
}
