package dev.fieldwise.kinds.internal.storage;

import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.volume.DriverNames;
import dev.fieldwise.kinds.internal.volume.PersistentVolumeSpecs;
import dev.fieldwise.model.internal.check.Reason;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a VolumeAttachment. */
public final class VolumeAttachments implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.RETURNED_BY_DELETE)
                .withMetadataFixedThroughStatus()
                .columns(VolumeAttachments::columns);
    }

    @Override
    public void dropDisabledFields(DisabledFields attachment) {
        attachment.drop(
                FeatureGate.MUTABLE_CSI_NODE_ALLOCATABLE_COUNT,
                "status.attachError.errorCode",
                "status.detachError.errorCode");
    }

    @Override
    public void validate(Field attachment) {
        Field spec = attachment.get("spec");
        spec.get("nodeName").as(Reason.INVALID).required().matches(Names.DNS_SUBDOMAIN);
        Field source = spec.get("source");
        source.union("inlineVolumeSpec", "persistentVolumeName").atLeastOne().atMostOne(source);
        if (!source.get("persistentVolumeName").isSet()) {
            source.get("inlineVolumeSpec").ifSet(PersistentVolumeSpecs::validateInline);
        }
        // The spec is immutable, and the server checks the form of these names only once.
        if (attachment.isCreation()) {
            DriverNames.validate(spec.get("attacher"));
            source.get("persistentVolumeName").matches(Names.DNS_SUBDOMAIN);
        }
    }

    @Override
    public void validateUpdate(Field attachment) {
        Field spec = attachment.get("spec");
        spec.changedExcept().forEach(field -> field.causeAt(spec).immutable());
    }

    @Override
    public void validateStatus(Field attachment) {
        Field status = attachment.get("status");
        StorageClasses.validateSize(status.get("attachmentMetadata"));
        for (Field error : List.of(status.get("attachError"), status.get("detachError"))) {
            error.get("message").maxLength(1024);
            error.get("errorCode").atLeast(0);
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.text("Attacher", "spec.attacher").formatted("name"),
                Column.text("PV", "spec.source.persistentVolumeName"),
                Column.text("Node", "spec.nodeName"),
                Column.flag("Attached", "status.attached"),
                Column.AGE);
    }
}
