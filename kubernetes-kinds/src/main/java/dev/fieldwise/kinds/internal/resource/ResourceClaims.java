package dev.fieldwise.kinds.internal.resource;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.internal.strategy.DisabledFields;
import dev.fieldwise.kinds.internal.strategy.Draft;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.kinds.internal.strategy.PendingWrite;
import dev.fieldwise.kinds.internal.strategy.Strategy;
import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.kinds.internal.strategy.Traits;
import dev.fieldwise.kinds.internal.table.Column;
import dev.fieldwise.kinds.internal.table.Row;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.model.internal.rules.Field;
import java.util.List;

/** What Kubernetes does to a ResourceClaim. */
public final class ResourceClaims implements Strategy {
    static final String RESULTS = "status.allocation.devices.results.";

    @Override
    public Traits traits() {
        return Traits.of(Trait.RETURNED_BY_DELETE)
                .columns(() -> List.of(Column.NAME, Column.of("State", ResourceClaims::state), Column.AGE));
    }

    @Override
    public void convert(ObjectNode claim, String apiVersion) {
        BetaVersions.convertRequests(claim, "/spec/devices/requests", apiVersion);
    }

    @Override
    public String defaultedIn(String apiVersion, Features features) {
        return BetaVersions.defaultedIn(apiVersion, features);
    }

    @Override
    public void fillDefaults(Draft claim) {
        claim.each("spec").forEach(ResourceClaimSpecs::fillDefaults);
    }

    @Override
    public void dropDisabledFields(DisabledFields claim) {
        ResourceClaimSpecs.dropDisabledFields(claim, "spec");
        claim.drop(FeatureGate.DRA_RESOURCE_CLAIM_DEVICE_STATUS, "status.devices");
        claim.drop(FeatureGate.DRA_OPTIONAL_NODE_OPERATIONS, RESULTS + "skipNodeOperations");
        claim.drop(
                FeatureGate.DRA_DEVICE_BINDING_CONDITIONS,
                RESULTS + "bindingConditions",
                RESULTS + "bindingFailureConditions",
                "status.allocation.allocationTimestamp");
    }

    /** The metadata is not taken from the request, though the writer comes to own what it sent. */
    @Override
    public void prepareStatus(PendingWrite write, Features features) {
        for (String name : List.of("labels", "annotations", "finalizers", "ownerReferences")) {
            Members.copy(name, write.before().path("metadata"), write.metadata());
        }
        ClaimStatuses.dropDeallocatedDevices(
                write.object().path("status"), write.before().path("status"));
    }

    @Override
    public void validate(Field claim) {
        ResourceClaimSpecs.validate(claim.get("spec"));
    }

    @Override
    public void validateUpdate(Field claim) {
        claim.get("spec").immutable();
    }

    @Override
    public void validateAmong(ClusterView cluster, Field claim) {
        ResourceClaimSpecs.validateAdminAccess(claim, claim.get("spec"), cluster);
    }

    @Override
    public void validateStatus(Field claim) {
        ClaimStatuses.validate(claim);
    }

    private static String state(Row claim) {
        String allocation = claim.size("status.reservedFor") > 0 ? "allocated,reserved" : "allocated";
        if (claim.isTerminating()) {
            return claim.has("status.allocation") ? "deleted," + allocation : "deleted";
        }
        return claim.has("status.allocation") ? allocation : "pending";
    }
}
