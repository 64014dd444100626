package dev.fieldwise.manifests.internal.objects;

import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The release of Kubernetes that a run goes by: the user's, or else the cluster's, or else the default. Either may be empty.
 */
record ReleaseChoice(String ofUser, String ofCluster) {
    static ReleaseChoice of(String ofUser, Snapshots snapshots) {
        return new ReleaseChoice(
                ofUser,
                snapshots.all().stream()
                        .map(ClusterState::kubernetesVersion)
                        .filter(version -> !version.isEmpty())
                        .findFirst()
                        .orElse(""));
    }

    boolean isDefault() {
        return ofUser.isEmpty() && ofCluster.isEmpty();
    }

    /** Then what the cluster says of built-in kinds does not count, as in a check before its upgrade. */
    boolean overridesCluster() {
        return !ofCluster.isEmpty() && !requested().equals(ReleaseNumber.parse(ofCluster));
    }

    /** The one whose rules are used. */
    ReleaseNumber bundled() {
        return requested().nearestBundled();
    }

    /** Those of some gates that this release has, and has not locked. */
    Map<String, Boolean> settable(Map<String, Boolean> gates) {
        Map<String, Boolean> settable = new HashMap<>();
        if (!gates.isEmpty()) {
            for (FeatureGate gate : FeatureGate.of(bundled())) {
                Boolean isOn = gates.get(gate.toString());
                if (isOn != null && !gate.isLockedIn(bundled())) {
                    settable.put(gate.toString(), isOn);
                }
            }
        }
        return settable;
    }

    Features features(Map<String, Boolean> gates) {
        Set<FeatureGate> flipped = EnumSet.noneOf(FeatureGate.class);
        settable(gates).forEach((name, isOn) -> {
            FeatureGate gate = FeatureGate.toSet(name, isOn, bundled());
            if (isOn != gate.isOnIn(bundled())) {
                flipped.add(gate);
            }
        });
        return new Features(bundled(), flipped);
    }

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        if (overridesCluster()) {
            findings.add(Finding.of(
                    Code.DEPENDS_ON_CLUSTER,
                    "the cluster runs Kubernetes " + ofCluster + ", but --kubernetes-version chooses " + ofUser));
        }
        if (!bundled().equals(requested())) {
            findings.add(Finding.of(
                    Code.UNKNOWN_RELEASE,
                    "the rules of Kubernetes " + requested() + " are not known, so those of " + bundled()
                            + " are used"));
        }
        return findings;
    }

    private ReleaseNumber requested() {
        return isDefault() ? ReleaseNumber.DEFAULT : ReleaseNumber.parse(ofUser.isEmpty() ? ofCluster : ofUser);
    }
}
