package dev.fieldwise.kinds.internal.core;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import dev.fieldwise.model.internal.rules.ObjectMetas;
import java.util.List;
import java.util.Set;

/** What Kubernetes does to a Namespace. */
public final class Namespaces implements Strategy {
    private static final String POD_SECURITY = "pod-security.kubernetes.io/";
    private static final Format LEVEL =
            new Format("privileged, baseline or restricted", Set.of("privileged", "baseline", "restricted")::contains);
    private static final Format VERSION =
            Format.pattern(63, "latest, or a version such as v1.34", "latest|v1\\.(?:0|[1-9][0-9]*)");

    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE)
                .selectableBy("status.phase")
                .nameFormat(Names.DNS_LABEL)
                .columns(() -> List.of(Column.NAME, Column.text("Status", "status.phase"), Column.AGE));
    }

    @Override
    public List<String> subresources(Features features) {
        return List.of("finalize");
    }

    @Override
    public void fillDefaults(Draft namespace) {
        ObjectNode metadata = Members.metadata(namespace.record());
        if (metadata.has("name")) {
            metadata.withObjectProperty("labels").set("kubernetes.io/metadata.name", metadata.get("name"));
        }
    }

    @Override
    public void prepare(PendingWrite write, Field object) {
        if (write.isCreation()) {
            Members.include(write.object().withObjectProperty("spec"), "finalizers", "kubernetes");
        } else {
            Members.copy("spec", write.before(), write.object());
        }
    }

    @Override
    public void validate(Field namespace) {
        if (namespace.isCreation()) {
            Field finalizers = namespace.at("spec.finalizers");
            for (Field finalizer : finalizers.items()) {
                ObjectMetas.validateFinalizerDomain(
                        finalizer.causeAt(finalizers).matches(Names.QUALIFIED_NAME));
            }
        }
        validatePodSecurity(namespace.at("metadata.labels"));
    }

    @Override
    public void validateStatus(Field namespace) {
        Field phase = namespace.at("status.phase").causeAt("status.Phase").orZero();
        if (namespace.at("metadata.deletionTimestamp").isSet()) {
            phase.must(phase.is("Terminating"), "must be Terminating while the namespace is being deleted");
        } else {
            phase.must(phase.is("Active"), "must be Active until the namespace is deleted");
        }
    }

    @Override
    public List<String> unownedThrough(String finalize) {
        return List.of("/status");
    }

    @Override
    public void prepareThrough(String finalize, PendingWrite write, Features features) {
        Members.copy("status", write.before(), write.object());
    }

    @Override
    public void validateThrough(String finalize, Field namespace) {
        for (Field finalizer : namespace.at("spec.finalizers").items()) {
            ObjectMetas.validateFinalizerDomain(finalizer.matches(Names.QUALIFIED_NAME));
        }
    }

    /** Stock admission reads these labels. It lets an update keep a bad one. */
    private static void validatePodSecurity(Field labels) {
        for (String mode : List.of("enforce", "audit", "warn")) {
            validateIfNew(labels.get(POD_SECURITY + mode), LEVEL);
            validateIfNew(labels.get(POD_SECURITY + mode + "-version"), VERSION);
        }
    }

    /** What is no label value at all is refused before admission sees it. */
    private static void validateIfNew(Field label, Format format) {
        if ((label.isCreation() || label.changed()) && Names.LABEL_VALUE.allows(label.text())) {
            label.matches(format);
        }
    }
}
