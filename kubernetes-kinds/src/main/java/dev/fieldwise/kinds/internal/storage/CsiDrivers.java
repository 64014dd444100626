package dev.fieldwise.kinds.internal.storage;

import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Cells;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.model.internal.rules.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What Kubernetes does to a CSIDriver. */
public final class CsiDrivers implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.UPDATED_BY_VERSION, Trait.RETURNED_BY_DELETE).columns(CsiDrivers::columns);
    }

    @Override
    public Set<String> constantsThatItFills() {
        return Set.of("storage.v1.CSIDriverSpec.seLinuxMount");
    }

    @Override
    public void fillDefaults(Draft driver) {
        Draft spec = driver.part("spec");
        spec.fillIf(driver.features().has(FeatureGate.SELINUX_MOUNT_READ_WRITE_ONCE_POD), "seLinuxMount");
        if (driver.features().has(FeatureGate.VOLUME_LIMIT_SCALING)) {
            spec.fill("preventPodSchedulingIfMissing", BooleanNode.FALSE);
        }
    }

    @Override
    public void dropDisabledFields(DisabledFields driver) {
        driver.drop(FeatureGate.SELINUX_MOUNT_READ_WRITE_ONCE_POD, "spec.seLinuxMount");
        driver.drop(FeatureGate.CSI_SERVICE_ACCOUNT_TOKEN_SECRETS, "spec.serviceAccountTokenInSecrets");
        driver.drop(FeatureGate.VOLUME_LIMIT_SCALING, "spec.preventPodSchedulingIfMissing");
        driver.drop(FeatureGate.MUTABLE_CSI_NODE_ALLOCATABLE_COUNT, "spec.nodeAllocatableUpdatePeriodSeconds");
    }

    /** A stored driver has no generation until its spec first changes. */
    @Override
    public void prepare(PendingWrite write, Field driver) {
        if (driver.get("spec").changed()
                && driver.at("metadata.uid").isSet()
                && !driver.at("metadata.generation").old().isSet()) {
            write.metadata().put("generation", 1);
        }
    }

    @Override
    public void validate(Field driver) {
        Field spec = driver.get("spec");
        spec.get("fsGroupPolicy").oneOf("File", "None", "ReadWriteOnceWithFSType");
        Field modes = spec.get("volumeLifecycleModes");
        modes.items().forEach(mode -> mode.causeAt(modes).oneOf("Persistent", "Ephemeral"));
        spec.get("nodeAllocatableUpdatePeriodSeconds").atLeast(10);
        validateTokenRequests(spec.get("tokenRequests"));
        validateTokenDelivery(spec.get("serviceAccountTokenInSecrets"), spec.get("tokenRequests"));
    }

    @Override
    public void validateUpdate(Field driver) {
        Field spec = driver.get("spec");
        spec.get("attachRequired").causeAt(spec, "attachedRequired").immutable();
        spec.get("volumeLifecycleModes").immutable();
    }

    @Override
    public void warn(Field driver) {
        Field requests = driver.at("spec.tokenRequests");
        if (requests.isOn(FeatureGate.CSI_SERVICE_ACCOUNT_TOKEN_SECRETS)
                && !requests.isEmpty()
                && !requests.isKept()
                && !driver.at("spec.serviceAccountTokenInSecrets").isSet()) {
            requests.deprecated(
                    "from Kubernetes 1.35 on, a driver with tokenRequests should set serviceAccountTokenInSecrets");
        }
    }

    private static void validateTokenDelivery(Field inSecrets, Field requests) {
        inSecrets.must(!requests.isEmpty(), "may be set only with tokenRequests");
    }

    /** The server looks no further into a request whose audience is a duplicate. */
    private static void validateTokenRequests(Field requests) {
        requests.uniqueBy(request -> request.get("audience").text(), request -> request.get("audience"));
        Set<String> audiences = new HashSet<>();
        for (Field request : requests.items()) {
            if (audiences.add(request.get("audience").text())) {
                request.get("expirationSeconds").between(600, 1L << 32);
            }
        }
    }

    private static List<Column> columns() {
        return List.of(
                Column.NAME,
                Column.flag("AttachRequired", "spec.attachRequired"),
                Column.flag("PodInfoOnMount", "spec.podInfoOnMount"),
                Column.flag("StorageCapacity", "spec.storageCapacity"),
                Column.of(
                        "TokenRequests",
                        row -> Cells.joined(
                                row.each("spec.tokenRequests", token -> token.text("audience")), Column.UNSET)),
                Column.flag("RequiresRepublish", "spec.requiresRepublish"),
                Column.of("Modes", row -> Cells.joined(row.texts("spec.volumeLifecycleModes"), Column.NONE)),
                Column.AGE);
    }
}
