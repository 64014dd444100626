package dev.fieldwise.manifests.validate;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.admission.ChangedCluster;
import dev.fieldwise.manifests.internal.admission.Rollouts;
import dev.fieldwise.manifests.internal.admission.StoredObjects;
import dev.fieldwise.manifests.internal.admission.Webhooks;
import dev.fieldwise.manifests.internal.admission.WholeChange;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.manifests.internal.objects.Definitions;
import dev.fieldwise.manifests.internal.objects.LaterReleases;
import dev.fieldwise.manifests.internal.objects.LaterReleases.Verdict;
import dev.fieldwise.manifests.internal.objects.Manifest;
import dev.fieldwise.manifests.internal.objects.Snapshots;
import dev.fieldwise.manifests.internal.objects.UnknownValues;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.Diagnostic.Severity;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what there is to say of each document in turn. */
final class ObjectCheck {
    private static final FieldPath KIND = FieldPath.of("kind");
    private static final Comparator<Finding> BY_PLACE = Comparator.comparing(
            finding -> Objects.requireNonNull(finding.position()),
            Comparator.comparingInt(Position::line).thenComparingInt(Position::column));

    private final Map<String, Catalog> catalogs;
    private final Catalog catalog;
    private final LaterReleases later;
    private final String namespace;
    private final ChangedCluster cluster;
    private final WholeChange change;
    private final Webhooks webhooks = new Webhooks();
    private final Map<ObjectId, Document> accepted = new LinkedHashMap<>();
    private final Map<ObjectId, Position> firstPlaces = new HashMap<>();

    /** @param catalogs one for each release, by its name */
    ObjectCheck(Map<String, Catalog> catalogs, List<Document> documents, String namespace) {
        this.catalogs = catalogs;
        this.catalog = catalogs.values().iterator().next();
        this.later = new LaterReleases(catalog);
        // A bad gate is an error even if no object needs a handler.
        catalogs.values().forEach(Catalog::handler);
        Snapshots snapshots = catalog.snapshotsForAdmission();
        this.namespace = namespace.isEmpty() && !snapshots.all().isEmpty()
                ? snapshots.all().get(0).namespace()
                : namespace;
        this.cluster = new ChangedCluster(
                new StoredObjects(snapshots, List.of()),
                documents.stream()
                        .map(document -> new Manifest(document, placed(document.value())))
                        .toList(),
                new Creations(catalog));
        this.change = new WholeChange(cluster, catalog, false);
    }

    /** Whether it is a duplicate, and then the rest in the order of their lines. */
    List<Finding> findingsIn(Document document) {
        List<Finding> findings = Stream.concat(
                        duplicate(document).stream().map(duplicate -> catalog.finding(duplicate, document)),
                        (catalogs.size() == 1 ? inOneRelease(document) : inEachRelease(document)).sorted(BY_PLACE))
                .toList();
        if (findings.stream().noneMatch(finding -> finding.diagnostic().isRefusal())) {
            Target target = placed(document.value());
            change.add(target, document.value());
            accepted.put(ObjectId.of(target), document);
        }
        return webhooks.takeFrom(findings);
    }

    /** What holds only of all the documents together, once each was checked. */
    List<Finding> findingsInAll() {
        List<Finding> findings = new ArrayList<>();
        Map<ObjectId, List<Diagnostic>> warnings = change.diagnose();
        accepted.forEach((id, document) -> warnings.getOrDefault(id, List.of())
                .forEach(warning -> findings.add(catalog.finding(warning, document))));
        findings.addAll(cluster.gaps());
        findings.addAll(change.gaps());
        webhooks.inOneLine().ifPresent(findings::add);
        return findings;
    }

    private Target placed(JsonNode manifest) {
        return catalog.placed(Target.of(manifest), namespace);
    }

    private Stream<Finding> inOneRelease(Document document) {
        Verdict<List<Finding>> verdict =
                later.judge(Target.of(document.value()), release -> findingsIn(document, release), found -> found);
        return Stream.concat(verdict.warnings().stream(), verdict.result().stream());
    }

    private Stream<Finding> inEachRelease(Document document) {
        Map<Finding, Set<String>> releases = new LinkedHashMap<>();
        catalogs.forEach((name, release) -> findingsIn(document, release)
                .forEach(finding -> releases.computeIfAbsent(finding, unused -> new LinkedHashSet<>())
                        .add(name)));
        return releases.entrySet().stream()
                .map(shared -> new Finding(
                        shared.getKey().diagnostic(),
                        shared.getKey().position(),
                        shared.getKey().object(),
                        List.copyOf(shared.getValue())));
    }

    private List<Finding> findingsIn(Document document, Catalog catalog) {
        return new UnknownValues(document.value(), catalog.topologyOf(Target.of(document.value())))
                .discount(diagnose(document.value(), catalog)).stream()
                        .map(each -> catalog.finding(each, document))
                        .toList();
    }

    /** An object with no name gets a new one at each creation, so it is never a duplicate. */
    private Optional<Diagnostic> duplicate(Document document) {
        Target target = catalog.placed(Target.of(document.value()), "");
        if (target.kind().isEmpty() || target.name().isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(firstPlaces.putIfAbsent(ObjectId.of(target), document.position()))
                .filter(first -> !isSamePlace(first, document.position()))
                .map(first -> Diagnostic.of(
                        Code.DUPLICATE_OBJECT, FieldPath.of("metadata", "name"), "this object is also at " + first));
    }

    /** A file is read twice if it is named beside its folder. */
    private static boolean isSamePlace(Position one, Position other) {
        return one.line() == other.line()
                && one.column() == other.column()
                && SourceFile.of(one).equals(SourceFile.of(other));
    }

    private List<Diagnostic> diagnose(JsonNode manifest, Catalog catalog) {
        if (!manifest.isObject()) {
            return List.of(Diagnostic.of(
                    Code.INVALID_OBJECT, "expected a Kubernetes object, got " + JsonValues.describe(manifest)));
        }
        Target target = Target.of(manifest);
        if (!target.kind().isEmpty() && !target.apiVersion().isEmpty()) {
            Optional<String> unserved = catalog.whyUnserved(target);
            if (unserved.isPresent()) {
                return List.of(
                        Diagnostic.of(Code.UNKNOWN_KIND, KIND, unserved.get()).as(Severity.REFUSAL));
            }
            if (catalog.lacksSchemaOf(target)) {
                String message = "there is no schema for " + Snapshots.kindOf(target)
                        + ", so it is not checked; pass its CRD with --schema";
                return List.of(Diagnostic.of(Code.UNKNOWN_KIND, KIND, message + catalog.hintFor(target)));
            }
        }
        try {
            Target placed = catalog.placed(target, namespace);
            ApplyHandler handler = catalog.handler().withCluster(cluster.viewFor(placed, false));
            List<Diagnostic> diagnostics = new ArrayList<>(handler.diagnose(manifest, namespace, catalog.user()));
            catalog.doubtOfService(target).ifPresent(diagnostics::add);
            if (diagnostics.stream().noneMatch(Diagnostic::isRefusal)) {
                diagnostics.addAll(Definitions.faultsOf(manifest, catalog.schemas()));
                diagnostics.addAll(new Rollouts(cluster, handler).diagnose(manifest, placed.namespace()));
            }
            return diagnostics;
        } catch (RefusedException refusal) {
            return refusal.problems().stream()
                    .map(problem -> Diagnostic.of(Code.INVALID_OBJECT, problem))
                    .toList();
        }
    }
}
