package dev.fieldwise.manifests.apply;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.apply.PlannedObject.Attempt;
import dev.fieldwise.manifests.apply.PlannedObject.Status;
import dev.fieldwise.manifests.internal.admission.AdmissionKinds;
import dev.fieldwise.manifests.internal.admission.ChangedCluster;
import dev.fieldwise.manifests.internal.admission.Rollouts;
import dev.fieldwise.manifests.internal.admission.StoredObjects;
import dev.fieldwise.manifests.internal.admission.Webhooks;
import dev.fieldwise.manifests.internal.admission.WholeChange;
import dev.fieldwise.manifests.internal.compare.KustomizeGaps;
import dev.fieldwise.manifests.internal.live.LiveObjects;
import dev.fieldwise.manifests.internal.live.PruneGaps;
import dev.fieldwise.manifests.internal.live.Pruning;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.LaterReleases;
import dev.fieldwise.manifests.internal.objects.LaterReleases.Verdict;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.selectors.Selector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the live object of each manifest, applies the manifests in order, and collects what stays unknown. */
final class Planner {
    private final Manifests configs;
    private final PlanOptions options;
    private final String namespace;
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final Catalog catalog;

    private final LaterReleases later;
    private final LiveObjects live;
    private final Snapshots snapshots;
    private final ChangedCluster changed;
    private final Map<ObjectId, Manifest> lastApplied = new HashMap<>();
    private final List<PlannedObject> objects = new ArrayList<>();
    private final Map<ObjectId, Integer> latestSuccess = new HashMap<>();

    Planner(Manifests configs, Manifests liveObjects, ClusterSettings cluster, PlanOptions options) {
        this.configs = configs;
        this.options = options;
        this.namespace = cluster.namespace();
        findings.addAll(Manifests.concat(List.of(configs, liveObjects, options.lastApplied))
                .requireReadable()
                .findings());
        if (!liveObjects.sources().isEmpty()
                && liveObjects.documents().isEmpty()
                && liveObjects.clusters().isEmpty()) {
            findings.add(Finding.of(Code.NO_OBJECTS, "--live holds no object, so every manifest is created")
                    .asWarning());
        }
        // A snapshot that is given only for its schemas says nothing of the objects.
        this.snapshots =
                new Snapshots(Manifests.concat(List.of(configs, liveObjects)).clusters());
        this.catalog = Catalog.of(cluster, liveObjects, configs, findings::add);
        this.later = new LaterReleases(catalog);
        this.live = new LiveObjects(Manifest.allOf(liveObjects.documents()), catalog, namespace, snapshots);
        for (Manifest last : Manifest.allOf(options.lastApplied.documents())) {
            BadInputException.throwIfAny(
                    live.whyMisplaced(last).stream().map(Finding::toString).toList());
            lastApplied.put(ObjectId.of(live.placed(last.target())), last);
        }
        this.changed = new ChangedCluster(
                new StoredObjects(catalog.snapshotsForAdmission(), live.all()),
                configs.documents().stream()
                        .map(config -> new Manifest(config, live.placed(Target.of(config.value()))))
                        .toList(),
                this::outcome);
    }

    ApplyPlan plan() {
        KustomizeGaps.notBuilt(configs).ifPresent(findings::add);
        List<Manifest> manifests =
                selected(configs.documents().stream().map(Manifest::new).toList());
        options.progress.forEach("applying", manifests, this::apply);
        List<Target> targets =
                manifests.stream().map(config -> live.placed(config.target())).toList();
        warnOfMissingNamespaces(targets);
        if (configs.findings().stream().anyMatch(finding -> finding.code() == Code.ENCRYPTED)
                && (options.deployer != null || options.pruneSelector.isPresent())) {
            findings.add(Finding.of(
                    Code.NOT_SEARCHED,
                    "nothing shows as pruned, since any object may be the one in a file that is encrypted whole"));
        } else if (options.deployer != null) {
            prune(options.deployer, targets);
        } else {
            options.pruneSelector.ifPresent(selector -> prune(selector, targets));
        }
        List<PlannedObject> together = together();
        return new ApplyPlan(together, List.copyOf(findings), catalog.schemas());
    }

    /** What admission is shown of a manifest. One that conflicts is shown as the change means it. */
    private Optional<JsonNode> outcome(Target target, JsonNode manifest, JsonNode stored) {
        JsonNode current = live.find(target).map(Manifest::value).orElse(null);
        if (!(options.deliver(target, manifest, current, catalog.schemas()) instanceof Deployer.Write write)) {
            return Optional.ofNullable(current);
        }
        WriteRequest request = write.request().to(target);
        try {
            WriteResult result = catalog.handler().write(write.live(), request);
            result = result instanceof WriteResult.Conflicted
                    ? catalog.handler().write(write.live(), request.force(true))
                    : result;
            return Optional.of(((WriteResult.Written) result).object());
        } catch (RefusedException refused) {
            return Optional.empty();
        }
    }

    /** The objects with what holds only of the whole change. It adds to the findings. */
    private List<PlannedObject> together() {
        WholeChange change = new WholeChange(changed, catalog, true);
        for (PlannedObject object : objects) {
            (object.status() == Status.PRUNED
                            ? Optional.<JsonNode>of(MissingNode.getInstance())
                            : object.unmasked().result())
                    .ifPresent(after -> change.add(object.target(), after));
        }
        Map<ObjectId, List<Diagnostic>> warnings = change.diagnose();
        Webhooks webhooks = new Webhooks();
        List<PlannedObject> all = new ArrayList<>();
        for (PlannedObject object : objects) {
            List<Finding> found = new ArrayList<>(webhooks.takeFrom(object.findings()));
            found.addAll(object.input().findings(warnings.getOrDefault(ObjectId.of(object.target()), List.of())));
            all.add(object.with(found));
        }
        findings.addAll(changed.gaps());
        findings.addAll(change.gaps());
        webhooks.inOneLine().ifPresent(findings::add);
        return all;
    }

    /** Plain kubectl applies only the manifests that its selector matches, and prunes as if the others were not there. */
    private List<Manifest> selected(List<Manifest> manifests) {
        if (options.mode != ApplyMode.CLIENT_SIDE || options.pruneSelector.isEmpty()) {
            return manifests;
        }
        Selector selector = Pruning.parse(options.pruneSelector.get());
        List<Manifest> matching = new ArrayList<>();
        for (Manifest config : manifests) {
            if (selector.test(config.value()) || !config.faults().isEmpty()) {
                matching.add(config);
            } else {
                String message = "kubectl does not apply " + config.target() + ", since --selector does not match it";
                findings.add(Finding.at(config.document().position(), Code.LEFT_BY_KUBECTL, message));
            }
        }
        if (matching.isEmpty()) {
            throw new BadInputException(
                    "no manifest has the labels of --selector, so kubectl would stop and prune nothing");
        }
        return matching;
    }

    private void apply(Manifest config) {
        List<Finding> faults = config.faults();
        if (faults.isEmpty()) {
            faults = live.whyMisplaced(config).stream().toList();
        }
        if (!faults.isEmpty()) {
            add(inputOf(catalog, config.target(), config, Optional.empty(), Optional.empty()), Status.REFUSED, faults);
            return;
        }
        Target target = live.placed(config.target());
        if (options.triesLaterReleases) {
            Verdict<PlannedObject> verdict =
                    later.judge(target, release -> attempt(config, target, release), PlannedObject::findings);
            keep(verdict.result()
                    .with(Stream.concat(verdict.warnings().stream(), verdict.result().findings().stream())
                            .toList()));
        } else {
            keep(attempt(config, target, catalog));
        }
    }

    private PlannedObject attempt(Manifest config, Target placed, Catalog release) {
        // Only a later release may know the scope of the kind.
        Target target = release.placed(placed, "");
        ApplyInput input = inputOf(
                release, target, config, live.find(placed), Optional.ofNullable(lastApplied.get(ObjectId.of(placed))));
        return new PlannedObject(input, attempt(input), false).compacted();
    }

    private Attempt attempt(ApplyInput input) {
        Target target = input.target();
        Optional<String> unserved = input.catalog().whyUnserved(target);
        if (unserved.isPresent()) {
            return new Attempt(
                    Status.REFUSED,
                    input.findings(List.of(Diagnostic.of(Code.INVALID_OBJECT, FieldPath.of("kind"), unserved.get()))));
        }
        Optional<String> unknown = snapshots.isDown(target.apiVersion())
                ? Optional.of("the API " + target.apiVersion() + " is unavailable")
                : snapshots.whyUnread(target).filter(reason -> input.live().isEmpty());
        return unknown.isPresent()
                ? new Attempt(Status.UNKNOWN, List.of(input.finding(Code.NOT_PREVIEWED, unknown.get())))
                : write(input);
    }

    private Attempt write(ApplyInput input) {
        List<Finding> found = new ArrayList<>(input.findings(
                input.catalog().doubtOfService(input.target()).stream().toList()));
        if (!snapshots.all().isEmpty() && input.live().isEmpty() && !snapshots.isAbsent(input.target())) {
            found.add(input.finding(
                    Code.ASSUMED_NEW,
                    "the snapshot did not look for this object, so it is taken to be new, but may exist"));
        }
        Optional<JsonNode> current = input.live().map(Manifest::value);
        Integer earlier = latestSuccess.get(ObjectId.of(input.target()));
        if (earlier != null) {
            found.add(input.finding(Code.DUPLICATE_OBJECT, "it is applied a second time, on top of the first"));
            found.addAll(objects.get(earlier).findings());
            current = objects.get(earlier).unmasked().result();
        }
        ApplyHandler handler = input.catalog().handler();
        Attempt attempt = new Applier(
                        input,
                        current.orElse(null),
                        options,
                        handler.withCluster(changed.viewFor(input.target(), true)))
                .apply(found);
        if (attempt.written() != null) {
            attempt.findings()
                    .addAll(input.findings(new Rollouts(changed, handler)
                            .diagnose(attempt.written().object(), input.target().namespace())));
        }
        return attempt;
    }

    /** A success takes the place of an earlier one of the same object. */
    private void keep(PlannedObject object) {
        Integer earlier = object.status() == Status.APPLIED
                ? latestSuccess.putIfAbsent(ObjectId.of(object.target()), objects.size())
                : null;
        if (earlier == null) {
            objects.add(object);
        } else {
            objects.set(earlier, object);
        }
    }

    /** These are no refusals, since tools such as Helm and Argo CD can create a namespace first. */
    private void warnOfMissingNamespaces(List<Target> targets) {
        for (String name : Pruning.namespacesOf(targets)) {
            Target wanted = AdmissionKinds.namespace(name);
            if (snapshots.isAbsent(wanted) && !targets.contains(wanted)) {
                findings.add(
                        Finding.of(
                                Code.MISSING_NAMESPACE,
                                "the namespace " + name
                                        + " is neither in the cluster nor in the manifests, so its objects are refused until it is created"));
            }
        }
    }

    private void prune(String selector, List<Target> targets) {
        boolean isClientSide = options.mode == ApplyMode.CLIENT_SIDE;
        Pruning pruning = new Pruning(selector, namespace, targets);
        List<Manifest> pruned = isClientSide ? pruning.clientSideAmong(live.all()) : pruning.among(live.all());
        pruned.forEach(this::addPruned);
        PruneGaps gaps = new PruneGaps(pruning, targets, catalog.schemas(), findings::add);
        gaps.findIn(snapshots, selector, isClientSide);
        if (isClientSide) {
            gaps.name(
                    Code.LEFT_BY_KUBECTL,
                    "kubectl prunes only in the namespaces of its manifests, and only some kinds unless it has --prune-allowlist, so it leaves these",
                    pruning.missedByKubectl(live.all()).stream().map(Manifest::target));
        }
        if (!pruned.isEmpty()
                && configs.findings().stream().anyMatch(finding -> finding.code() == Code.EXCLUDED_FILE)) {
            String message = "an object that is only in a file that --exclude names shows as pruned";
            findings.add(Finding.of(Code.EXCLUDED_FILE, message).asWarning());
        }
    }

    private void prune(Deployer deployer, List<Target> targets) {
        Set<ObjectId> kept = targets.stream().map(ObjectId::of).collect(toSet());
        Map<ObjectId, JsonNode> dropped = new HashMap<>();
        live.all().forEach(object -> dropped.put(ObjectId.of(object.target()), object.value()));
        dropped.keySet().removeAll(kept);
        Set<ObjectId> pruned = deployer.prune(dropped, kept, findings::add);
        live.all().stream()
                .filter(object -> pruned.contains(ObjectId.of(object.target())))
                .forEach(this::addPruned);
    }

    private void addPruned(Manifest object) {
        add(inputOf(catalog, object.target(), object, Optional.of(object), Optional.empty()), Status.PRUNED, List.of());
    }

    private ApplyInput inputOf(
            Catalog release, Target target, Manifest config, Optional<Manifest> current, Optional<Manifest> last) {
        return new ApplyInput(
                release,
                target,
                config,
                current,
                last,
                options.deployer == null ? Set.of() : options.deployer.credentialsIn(config.target()));
    }

    private void add(ApplyInput input, Status status, List<Finding> reasons) {
        objects.add(new PlannedObject(input, new Attempt(status, reasons), false));
    }
}
