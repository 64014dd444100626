package dev.fieldwise.manifests.internal.admission;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.admission.internal.quota.QuotaUsage;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.admission.QuotaLedger.Charge;
import dev.fieldwise.manifests.internal.admission.QuotaLedger.Demand;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds what is wrong with objects that a cluster accepts one by one: together they overdraw a quota, or want one node port. */
public final class WholeChange {
    private final ChangedCluster cluster;
    private final Catalog catalog;
    private final Rollouts rollouts;
    private final boolean isPreview;
    private final Map<String, List<QuotaLedger>> ledgers = new LinkedHashMap<>();
    private final NodePorts nodePorts = new NodePorts();

    /** @param isPreview false for a validation, whose objects are bare manifests that may or may not exist */
    public WholeChange(ChangedCluster cluster, Catalog catalog, boolean isPreview) {
        this.cluster = cluster;
        this.catalog = catalog;
        this.rollouts = new Rollouts(cluster, catalog.handler());
        this.isPreview = isPreview;
        cluster.stored.in(NodePorts.SERVICES).forEach(nodePorts::hold);
    }

    /** Takes an accepted object. After a deletion it is a missing node. */
    public void add(Target target, JsonNode after) {
        ObjectId id = ObjectId.of(target);
        if (ObjectIndex.kindOf(id).equals(NodePorts.SERVICES)) {
            nodePorts.ask(id, after);
        }
        List<QuotaLedger> quotas = cluster.isBlank() || id.namespace().isEmpty()
                ? List.of()
                : ledgers.computeIfAbsent(id.namespace(), this::ledgersIn);
        Optional<Kind> kind = quotas.isEmpty() ? Optional.empty() : catalog.kindOf(target);
        if (kind.isPresent()) {
            JsonNode before = isPreview ? cluster.stored.find(id) : MissingNode.getInstance();
            Demand demand = demand(kind.get(), id.namespace(), before, after);
            quotas.forEach(ledger -> ledger.add(id, demand));
        }
    }

    /** The warnings, by object. */
    public Map<ObjectId, List<Diagnostic>> diagnose() {
        Map<ObjectId, List<Diagnostic>> found = new HashMap<>();
        nodePorts.findClashes(catalog, (id, clash) -> listOf(found, id).add(clash));
        for (List<QuotaLedger> quotas : ledgers.values()) {
            quotas.forEach(ledger -> ledger.findOverdrafts(
                    (id, shortage) -> listOf(found, id).add(Diagnostic.of(Code.QUOTA_EXCEEDED, shortage))));
        }
        return found;
    }

    /** The quotas of a cluster against which only the manifests were counted. */
    public List<Finding> gaps() {
        return ledgers.values().stream()
                .flatMap(List::stream)
                .filter(ledger -> cluster.stored.isOfWholeCluster() && ledger.lacksUse())
                .map(ledger -> Diagnostic.of(
                                Code.DEPENDS_ON_CLUSTER,
                                "only the manifests were counted against " + ledger.id()
                                        + (isPreview ? ", whose use is not known yet" : "; diff -f counts its use too"))
                        .as(Diagnostic.Severity.NOT_CHECKED))
                .map(gap -> new Finding(gap, null, null))
                .toList();
    }

    private List<QuotaLedger> ledgersIn(String namespace) {
        List<QuotaLedger> found = new ArrayList<>();
        cluster.in(new ObjectId("", "ResourceQuota", namespace, ""))
                .forEach((id, quota) ->
                        catalog.stored(quota).ifPresent(valid -> found.add(new QuotaLedger(id, valid, isPreview))));
        return found;
    }

    private Demand demand(Kind kind, String namespace, JsonNode before, JsonNode after) {
        String resource = QuotaUsage.resourceOf(kind);
        Demand demand = new Demand(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        catalog.stored(before).ifPresent(old -> demand.before().add(new Charge(resource, old, 1)));
        if (!after.isMissingNode()) {
            (isPreview ? Optional.of(after) : rollouts.admitted(after, namespace, catalog.user()))
                    .ifPresent(object -> demand.after().add(new Charge(resource, object, 1)));
        }
        Optional<Workload> old = catalog.stored(before).flatMap(object -> Workload.of(object, namespace));
        Optional<JsonNode> oldPod = old.flatMap(workload -> child(workload, workload.pod()));
        int present = old.map(Workload::presentPods).orElse(0);
        oldPod.ifPresent(pod -> demand.before().add(new Charge("pods", pod, present)));
        Workload.of(after, namespace).ifPresent(workload -> {
            int wanted = workload.wantedPods();
            // Claims outlive their Pods, so only new ones count.
            workload.claims().stream()
                    .flatMap(claim -> child(workload, claim).stream())
                    .forEach(claim -> demand.after()
                            .add(new Charge("persistentvolumeclaims", claim, Math.max(0, wanted - present))));
            child(workload, workload.pod()).ifPresent(pod -> {
                if (workload.sort() == Workload.Sort.CRON_JOB) {
                    demand.peaks().add(List.of(new Charge("pods", pod, wanted)));
                    return;
                }
                demand.after().add(new Charge("pods", pod, wanted));
                boolean rolls = old.filter(it -> !it.template().equals(workload.template()))
                        .isPresent();
                if (rolls && oldPod.isPresent() && present > 0 && wanted > 0 && workload.mustSurge()) {
                    // Its first new Pod and its last each start beside old ones.
                    int kept = Math.min(present, wanted);
                    demand.peaks().add(List.of(new Charge("pods", pod, 1), new Charge("pods", oldPod.get(), kept)));
                    demand.peaks().add(List.of(new Charge("pods", pod, wanted), new Charge("pods", oldPod.get(), 1)));
                }
            });
        });
        return demand;
    }

    /** One that is refused now may have been admitted earlier, or will be once that is mended. */
    private Optional<JsonNode> child(Workload workload, JsonNode sent) {
        return rollouts.admitted(sent, workload.namespace(), workload.controller())
                .or(() -> catalog.stored(sent));
    }

    private static List<Diagnostic> listOf(Map<ObjectId, List<Diagnostic>> found, ObjectId id) {
        return found.computeIfAbsent(id, unused -> new ArrayList<>());
    }
}
