package dev.fieldwise.kinds.internal.apiextensions;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Feature;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a CustomResourceDefinition. */
public final class CustomResourceDefinitions implements Strategy {
    /** A write to the status owns the metadata that it sets. */
    private static final Feature STATUS_OWNS_METADATA = Feature.since(36);

    private static final String OPTIONAL_OLD_SELF = "optionalOldSelf";

    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.GENERATIONS, Trait.BARE_FINALIZERS)
                .unownedThroughStatus("/metadata");
    }

    @Override
    public List<String> unownedThroughStatus(Features features) {
        return features.has(STATUS_OWNS_METADATA) ? List.of() : traits().unownedThroughStatus();
    }

    @Override
    public void fillDefaults(Draft crd) {
        Draft names = crd.part("spec").part("names");
        String kind = Members.text(names.record(), "kind");
        if (!kind.isEmpty()) {
            names.fill("singular", DefinitionNames.inLowerCase(kind));
            names.fill("listKind", kind + "List");
        }
        if (crd.record().at("/status/storedVersions").isEmpty()) {
            recordStorageVersion(crd.record());
        }
        if (crd.record().at("/spec/conversion") instanceof ObjectNode conversion
                && JsonNodes.values(conversion.path("webhook")).allMatch(JsonNode::isNull)) {
            conversion.remove("webhook");
        }
    }

    @Override
    public void dropDisabledFields(DisabledFields crd) {
        crd.drop(
                FeatureGate.CRD_OBSERVED_GENERATION_TRACKING,
                "status.observedGeneration",
                "status.conditions.observedGeneration");
        if (crd.goes(
                FeatureGate.CRD_VALIDATION_RATCHETING,
                OPTIONAL_OLD_SELF,
                any -> !rulesWithOptionalOldSelf(any).isEmpty())) {
            rulesWithOptionalOldSelf(crd.record()).forEach(rule -> rule.remove(OPTIONAL_OLD_SELF));
        }
    }

    private static List<ObjectNode> rulesWithOptionalOldSelf(JsonNode crd) {
        return crd.path("spec").findValues("x-kubernetes-validations").stream()
                .flatMap(rules -> DisabledFields.holders(rules, OPTIONAL_OLD_SELF).stream())
                .toList();
    }

    @Override
    public void prepare(PendingWrite write, Field object) {
        recordStorageVersion(write.object());
    }

    @Override
    public void validate(Field crd) {
        validateDeclarations(crd);
        VersionSchemas.validate(crd, () -> crd.passes(CustomResourceDefinitions::validateDeclarations));
    }

    @Override
    public void validateUpdate(Field crd) {
        Field spec = crd.get("spec");
        spec.get("group").immutable();
        spec.at("names.plural").immutable();
        if (wasEstablished(crd)) {
            spec.get("scope").immutable();
            spec.at("names.kind").immutable();
            CrdConversions.validateNewBundle(spec.get("conversion"));
        }
    }

    @Override
    public void validateStatus(Field crd) {
        DefinitionNames.validateForms(crd.at("status.acceptedNames"));
    }

    @Override
    public void warnOfGeneration(Field crd) {
        SchemaWarnings.warn(crd);
    }

    private static void validateDeclarations(Field crd) {
        Field spec = crd.get("spec");
        DefinitionNames.validate(crd);
        spec.get("scope").required().oneOf("Cluster", "Namespaced");
        spec.get("preserveUnknownFields")
                .ratchet(flag -> flag.must(
                        !flag.isTrue(), "must be false; set x-kubernetes-preserve-unknown-fields in the schema"));
        CrdVersions.validate(spec, crd.at("status.storedVersions"));
        CrdConversions.validate(spec.get("conversion"));
    }

    private static boolean wasEstablished(Field crd) {
        return crd.at("status.conditions").old().items().stream()
                .anyMatch(condition -> condition.get("type").is("Established")
                        && condition.get("status").is("True"));
    }

    private static void recordStorageVersion(ObjectNode crd) {
        JsonNodes.values(crd.at("/spec/versions"))
                .filter(version -> version.path("storage").booleanValue())
                .limit(1)
                .forEach(version -> Members.include(
                        crd.withObjectProperty("status"), "storedVersions", Members.text(version, "name")));
    }
}
