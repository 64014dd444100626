package dev.fieldwise.manifests.apply;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.ClusterState;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.apply.PlannedObject.Status;
import dev.fieldwise.manifests.internal.compare.KustomizeGaps;
import dev.fieldwise.manifests.internal.live.LiveObjects;
import dev.fieldwise.manifests.internal.live.SnapshotGaps;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the live object of each manifest, applies the manifests in order, and collects what stays unknown. */
final class Planner {
    private final Manifests configs;
    private final PlanOptions options;
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final Catalog catalog;
    private final ApplyHandler handler;
    private final LiveObjects live;
    private final SnapshotGaps gaps;
    private final Applier applier;
    private final Set<String> liveKinds = new HashSet<>();
    private final Map<ObjectId, Manifest> lastApplied = new HashMap<>();
    private final List<PlannedObject> objects = new ArrayList<>();
    private final Map<ObjectId, Integer> latestSuccess = new HashMap<>();

    Planner(Manifests configs, Manifests liveObjects, ClusterSettings cluster, PlanOptions options) {
        this.configs = configs;
        this.options = options;
        findings.addAll(Manifests.concat(List.of(configs, liveObjects, options.lastApplied))
                .requireReadable()
                .findings());
        if (!liveObjects.sources().isEmpty()
                && liveObjects.documents().isEmpty()
                && liveObjects.clusters().isEmpty()) {
            findings.add(new Finding(
                    Diagnostic.of(Code.NO_OBJECTS, "--live holds no object, so every manifest is created")
                            .as(Diagnostic.Severity.WARNING),
                    null,
                    null));
        }
        // A snapshot that is given only for its schemas says nothing of the objects.
        List<ClusterState> clusters =
                Manifests.concat(List.of(configs, liveObjects)).clusters();
        this.catalog = Catalog.of(cluster, liveObjects, configs, findings::add);
        this.handler = catalog.handler();
        this.live = new LiveObjects(Manifest.allOf(liveObjects.documents()), catalog, options.namespace, clusters);
        this.gaps = new SnapshotGaps(clusters, live, catalog);
        liveObjects.documents().forEach(object -> liveKinds.add(ClusterState.kindOf(Target.of(object.value()))));
        this.applier = new Applier(catalog, handler, options);
        Manifest.allOf(options.lastApplied.documents())
                .forEach(last -> lastApplied.put(ObjectId.of(live.targetOf(last)), last));
    }

    ApplyPlan plan() {
        KustomizeGaps.notBuilt(configs).ifPresent(findings::add);
        options.progress.forEach("applying", configs.documents(), this::apply);
        findings.addAll(gaps.missingNamespaces(configs.documents()));
        options.pruneSelector.ifPresent(this::prune);
        return new ApplyPlan(objects, List.copyOf(findings), catalog.schemas());
    }

    private void apply(Document document) {
        Manifest config = new Manifest(document, Target.of(document.value()));
        List<Finding> faults = Manifest.faults(document)
                .map(fault -> refusal(config, fault, Manifest.positionOf(fault, document)))
                .toList();
        if (!faults.isEmpty()) {
            refuse(config, faults);
            return;
        }
        Optional<String> misplaced = live.whyMisplaced(config);
        if (misplaced.isPresent()) {
            Position position = document.position(JsonPointer.compile("/metadata/namespace"));
            refuse(config, List.of(refusal(config, new Problem(FieldPath.ROOT, misplaced.get()), position)));
            return;
        }
        Target target = live.targetOf(config);
        ApplyInput input = new ApplyInput(
                target, config, live.find(target), Optional.ofNullable(lastApplied.get(ObjectId.of(target))));
        if (gaps.cannotServe(target) || isMisspelt(target)) {
            Diagnostic unserved = Diagnostic.of(Code.INVALID_OBJECT, FieldPath.of("kind"), catalog.lackOf(target));
            add(input, Status.REFUSED, input.findings(List.of(unserved), catalog));
            return;
        }
        gaps.whyUnknown(target)
                .ifPresentOrElse(
                        reason -> add(input, Status.UNKNOWN, List.of(input.finding(Code.NOT_PREVIEWED, reason))),
                        () -> write(input));
    }

    private void refuse(Manifest config, List<Finding> reasons) {
        add(new ApplyInput(config.target(), config, Optional.empty(), Optional.empty()), Status.REFUSED, reasons);
    }

    /** No CRD can bring such a kind. A newer cluster may have it, which its discovery or a live object would show. */
    private boolean isMisspelt(Target target) {
        return catalog.schemas().find(target.apiVersion(), target.kind()).isEmpty()
                && !catalog.takesCrds(target)
                && !liveKinds.contains(ClusterState.kindOf(target))
                && gaps.whyUnknown(target).isEmpty()
                && catalog.clusters().stream()
                        .noneMatch(cluster -> cluster.absent().contains(ObjectId.of(target)));
    }

    private void write(ApplyInput input) {
        List<Finding> found = new ArrayList<>();
        gaps.caveat(input.target()).ifPresent(caveat -> found.add(input.finding(Code.ASSUMED_NEW, caveat)));
        Optional<JsonNode> current = input.live().map(Manifest::value);
        ObjectId id = ObjectId.of(input.target());
        Integer earlier = latestSuccess.get(id);
        if (earlier != null) {
            found.add(input.finding(Code.DUPLICATE_OBJECT, "it is applied a second time, on top of the first"));
            found.addAll(objects.get(earlier).findings());
            current = objects.get(earlier).unmasked().result();
        }
        PlannedObject object = planned(input, applier.apply(input, current.orElse(null), found));
        if (object.status() == Status.APPLIED && earlier != null) {
            objects.set(earlier, object);
            return;
        }
        if (object.status() == Status.APPLIED) {
            latestSuccess.put(id, objects.size());
        }
        objects.add(object);
    }

    private void prune(String selector) {
        boolean isClientSide = options.mode == ApplyMode.CLIENT_SIDE;
        List<Manifest> pruned = live.pruned(selector, isClientSide, configs.documents());
        pruned.forEach(object -> add(
                new ApplyInput(object.target(), object, Optional.of(object), Optional.empty()),
                Status.PRUNED,
                List.of()));
        findings.addAll(gaps.ofPruning(selector, isClientSide, configs.documents()));
        if (!pruned.isEmpty()
                && configs.findings().stream().anyMatch(finding -> finding.code() == Code.EXCLUDED_FILE)) {
            String message = "an object that is only in a file that --exclude names shows as pruned";
            findings.add(new Finding(
                    Diagnostic.of(Code.EXCLUDED_FILE, message).as(Diagnostic.Severity.WARNING), null, null));
        }
    }

    private static Finding refusal(Manifest config, Problem fault, Position position) {
        return new Finding(Diagnostic.of(Code.INVALID_OBJECT, fault), position, config.target());
    }

    private void add(ApplyInput input, Status status, List<Finding> reasons) {
        objects.add(planned(input, Attempt.withoutResult(status, reasons)));
    }

    private PlannedObject planned(ApplyInput input, Attempt attempt) {
        return new PlannedObject(input, catalog, handler, attempt, false);
    }
}
