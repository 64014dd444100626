package dev.fieldwise.manifests.validate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.admission.AdmissionKinds;
import dev.fieldwise.manifests.internal.admission.ChangedCluster;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Diagnostic;
import java.util.Optional;

/** What admission is shown of a manifest in a validation, which does not know who applies it. */
record Creations(Catalog catalog) implements ChangedCluster.Outcome {
    @Override
    public Optional<JsonNode> of(Target target, JsonNode manifest, JsonNode stored) {
        if (isRefused(manifest)) {
            return Optional.empty();
        }
        if (stored.isMissingNode() || !target.equals(AdmissionKinds.namespace(target.name()))) {
            return Optional.of(manifest);
        }
        // A namespace keeps its phase, and what was put on it by hand. What was applied is taken to be the manifest's.
        ObjectNode namespace = stored.deepCopy();
        for (String part : new String[] {"labels", "annotations"}) {
            ObjectNode members = namespace.withObject("/metadata/" + part);
            JsonNodes.values(stored.at("/metadata/managedFields"))
                    .filter(Creations::isOfAnApply)
                    .flatMap(entry -> entry.at("/fieldsV1/f:metadata/f:" + part).properties().stream())
                    .forEach(field -> members.remove(field.getKey().replaceFirst("f:", "")));
            JsonNodes.forEachEntry(manifest.at("/metadata/" + part), members::set);
        }
        return Optional.of(namespace);
    }

    private boolean isRefused(JsonNode manifest) {
        try {
            return catalog.handler().diagnose(manifest).stream().anyMatch(Diagnostic::isRefusal);
        } catch (RefusedException unserved) {
            return true;
        }
    }

    private static boolean isOfAnApply(JsonNode entry) {
        return entry.path("operation").asText().equals("Apply")
                || entry.path("manager").asText().equals("kubectl-client-side-apply");
    }
}
