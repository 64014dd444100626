package dev.fieldwise.handler.internal.kinds.apiextensions;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Reason;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;
import java.util.Locale;

/** What Kubernetes does to a CustomResourceDefinition. */
public final class CustomResourceDefinitions implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.GENERATIONS, Trait.BARE_FINALIZERS).unownedThroughStatus("/metadata");
    }

    @Override
    public void fillDefaults(Draft crd) {
        Draft names = crd.part("spec").part("names");
        String kind = Members.text(names.record(), "kind");
        if (!kind.isEmpty()) {
            names.fill("singular", kind.toLowerCase(Locale.ROOT));
            names.fill("listKind", kind + "List");
        }
        if (crd.record().at("/status/storedVersions").isEmpty()) {
            recordStorageVersion(crd.record());
        }
        if (crd.record().at("/spec/conversion") instanceof ObjectNode conversion
                && conversion.path("webhook").valueStream().allMatch(JsonNode::isNull)) {
            conversion.remove("webhook");
        }
    }

    @Override
    public void prepare(Revision revision, Field object) {
        recordStorageVersion(revision.object());
    }

    @Override
    public void validate(Field crd) {
        Field spec = crd.get("spec");
        spec.get("group").required();
        spec.get("scope").required();
        spec.at("names.kind").required();
        spec.at("names.plural").required();
        spec.get("versions").as(Reason.INVALID).required();
    }

    private static void recordStorageVersion(ObjectNode crd) {
        crd.at("/spec/versions")
                .valueStream()
                .filter(version -> version.path("storage").booleanValue())
                .limit(1)
                .forEach(version -> Members.include(
                        crd.withObjectProperty("status"), "storedVersions", Members.text(version, "name")));
    }
}
