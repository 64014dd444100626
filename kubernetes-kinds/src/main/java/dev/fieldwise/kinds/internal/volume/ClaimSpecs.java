package dev.fieldwise.kinds.internal.volume;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.LabelSelectors;
import java.util.List;
import java.util.stream.Stream;

/** The rules for the spec of a PersistentVolumeClaim, in a claim or a template of one. */
public final class ClaimSpecs {
    private static final List<String> MODES_OF_NODES = List.of("ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany");

    private ClaimSpecs() {}

    public static void validate(Field spec) {
        validate(spec, true);
    }

    /** A claim that already names the API group of its source is not held to the form of one. */
    public static void validateInClaim(Field spec) {
        validate(
                spec,
                !spec.at("dataSource.apiGroup").old().isSet()
                        && !spec.at("dataSourceRef.apiGroup").old().isSet());
    }

    private static void validate(Field spec, boolean checksGroups) {
        validateAccessModes(spec.get("accessModes"));
        LabelSelectors.validate(spec.get("selector"));
        spec.at("resources.requests.storage")
                .causeAt(spec.get("resources"), "[storage]")
                .mustBeSet()
                .positive();
        spec.get("volumeMode").supported();
        // The empty name asks for no class.
        spec.get("storageClassName").unlessEmpty().matches(Names.DNS_SUBDOMAIN);
        Field attributesClass = spec.get("volumeAttributesClassName");
        if (spec.isOn(FeatureGate.VOLUME_ATTRIBUTES_CLASS)
                || attributesClass.old().isSet()) {
            attributesClass.unlessEmpty().matches(Names.DNS_SUBDOMAIN);
        }
        spec.get("dataSource").ifSet(source -> validateReference(source, checksGroups));
        spec.get("dataSourceRef").ifSet(reference -> {
            validateReference(reference, checksGroups);
            validateAgreement(spec);
        });
    }

    private static void validateReference(Field reference, boolean checksGroup) {
        reference.get("name").required();
        reference.get("kind").required();
        Field group = reference.get("apiGroup");
        if (group.isEmpty() && !reference.get("kind").is("PersistentVolumeClaim")) {
            reference.get("kind").causeAt(reference).invalid("must be PersistentVolumeClaim when there is no apiGroup");
        } else if (!group.isEmpty() && checksGroup) {
            group.matches(Names.DNS_SUBDOMAIN);
        }
    }

    private static void validateAgreement(Field spec) {
        Field source = spec.get("dataSource");
        Field reference = spec.get("dataSourceRef");
        if (!reference.get("namespace").isEmpty()) {
            reference.get("namespace").matches(Names.DNS_LABEL);
            source.causeAt(spec).as(Reason.INVALID).forbidden("when dataSourceRef has a namespace");
        } else if (source.isSet()
                && !Stream.of("apiGroup", "kind", "name")
                        .allMatch(name -> isSame(source.get(name), reference.get(name)))) {
            source.causeAt(spec).invalid("must be the same as dataSourceRef", source, reference);
        }
    }

    private static boolean isSame(Field one, Field other) {
        return one.isSet() == other.isSet() && one.is(other.text());
    }

    static void validateAccessModes(Field modes) {
        modes.required().items().forEach(mode -> mode.causeAt(modes).supported());
        List<String> given = modes.texts();
        if (given.contains("ReadWriteOncePod") && given.stream().anyMatch(MODES_OF_NODES::contains)) {
            modes.report(Reason.FORBIDDEN, "ReadWriteOncePod must be the only mode");
        }
    }
}
