package dev.fieldwise.handler.internal.kubectl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.handler.internal.kubectl.PlannedRequest.Method;
import dev.fieldwise.handler.patch.MergePatch;
import dev.fieldwise.handler.patch.StrategicMergePatch;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.KindVersion;

/** Plain {@code kubectl apply}, which works out a patch on the client and sends it as an ordinary update. */
public final class ClientSideApply {
    private final ObjectNode wanted;
    private final String manager;

    /**
     * Plans for a manifest whose annotations, if it has any, are a map.
     *
     * @param namespace the empty string for a cluster-scoped kind
     */
    public ClientSideApply(JsonNode manifest, String namespace, String manager) {
        this.wanted = annotated(manifest, namespace);
        this.manager = manager;
    }

    /** The request for an object that does not exist. */
    public PlannedRequest create() {
        ObjectNode withoutNulls = MergePatch.apply(wanted.objectNode(), wanted);
        return PlannedRequest.unforced(Method.CREATE, withoutNulls, manager);
    }

    /** The request for an object of a custom kind. Where kubectl sends none, this is an empty patch. */
    public PlannedRequest mergePatch(ObjectNode lastApplied, ObjectNode live) {
        return PlannedRequest.unforced(Method.MERGE_PATCH, MergePatch.threeWay(lastApplied, wanted, live), manager);
    }

    /** The same for a built-in kind. */
    public PlannedRequest strategicPatch(
            ObjectNode lastApplied, ObjectNode live, KindVersion version, boolean overwrite) {
        ObjectNode patch = StrategicMergePatch.of(version).threeWay(lastApplied, wanted, live, overwrite);
        return PlannedRequest.unforced(Method.STRATEGIC_PATCH, patch, manager);
    }

    /** A copy of a manifest as kubectl sends it: with a namespace, and with itself in the annotation. */
    private static ObjectNode annotated(JsonNode manifest, String namespace) {
        ObjectNode wanted = manifest.deepCopy();
        ObjectNode metadata = Members.metadata(wanted);
        if (namespace.isEmpty()) {
            metadata.remove("namespace");
        } else if (Members.text(metadata, "namespace").isEmpty()) {
            metadata.put("namespace", namespace);
        }
        ObjectNode annotations = metadata.withObjectProperty("annotations").without(LastAppliedAnnotation.KEY);
        annotations.properties().stream()
                .filter(each -> each.getValue().isNull())
                .forEach(each -> each.setValue(TextNode.valueOf("")));
        annotations.put(LastAppliedAnnotation.KEY, LastAppliedAnnotation.print(wanted));
        return wanted;
    }
}
