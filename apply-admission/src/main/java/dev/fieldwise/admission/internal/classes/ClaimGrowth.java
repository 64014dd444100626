package dev.fieldwise.admission.internal.classes;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.admission.AdmissionController;
import dev.fieldwise.handler.internal.admission.AdmissionRequest;
import dev.fieldwise.handler.internal.admission.AdmissionRequest.Action;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.types.Quantity;

/** Lets a claim grow only if its StorageClass can expand volumes. */
public final class ClaimGrowth implements AdmissionController {
    private static final JsonPointer SIZE = JsonPointer.compile("/spec/resources/requests/storage");

    @Override
    public boolean handles(AdmissionRequest request) {
        return request.isFor("", "PersistentVolumeClaim")
                && request.action() == Action.UPDATE
                && request.subresource().isEmpty();
    }

    @Override
    public void validate(AdmissionRequest request) {
        if (!sizeOf(request.object()).exceeds(sizeOf(request.old()))) {
            return;
        }
        DefaultClass storage = DefaultClass.STORAGE;
        String name = storage.classOf(request.object()).asText();
        if (name.isEmpty() || !name.equals(storage.classOf(request.old()).asText())) {
            request.forbid(Code.ADMISSION, SIZE, "cannot grow, since the claim had no StorageClass");
            return;
        }
        Lookup<JsonNode> found = request.get(storage.classVersion(), storage.classKind(), "", name);
        if (found instanceof ClusterView.Absent) {
            request.forbid(Code.ADMISSION, SIZE, "cannot grow, since there is no StorageClass " + name);
        } else if (found.known()
                .filter(known -> !known.path("allowVolumeExpansion").booleanValue())
                .isPresent()) {
            request.forbid(
                    Code.ADMISSION,
                    SIZE,
                    "cannot grow, since the StorageClass " + name + " lacks allowVolumeExpansion");
        }
    }

    private static Quantity sizeOf(JsonNode claim) {
        return Quantity.parse(claim.at(SIZE).asText("0"));
    }
}
