package dev.fieldwise.manifests.internal.objects;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.UserInfo;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
import dev.fieldwise.manifests.ClusterSettings;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.merge.internal.Spelling;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds that one run knows: their schemas, their handler, and the places of fields in their documents. */
public final class Catalog {
    private final Schemas schemas;
    private final ClusterSettings settings;
    private final ReleaseChoice release;
    private final ServedKinds known;

    private final Map<Document, JsonNode> indexed = new HashMap<>();
    private final Map<Document, Mask> masks = new HashMap<>();
    private @Nullable ApplyHandler handler;
    private @Nullable Release rules;

    /** One for a stock cluster with these schemas. */
    public Catalog(Schemas schemas) {
        this(
                schemas,
                ClusterSettings.STOCK,
                new ReleaseChoice(schemas.kubernetesRelease(), ""),
                new ServedKinds(Snapshots.NONE, List.of(), List.of()));
    }

    private Catalog(Schemas schemas, ClusterSettings settings, ReleaseChoice release, ServedKinds known) {
        this.schemas = schemas;
        this.settings = settings;
        this.release = release;
        this.known = known;
    }

    /**
     * The bundled kinds, then those of snapshots, then those of the settings, then the CRDs among the inputs. What was
     * found in reading the settings' schemas goes to the consumer. The inputs' own findings are left to the caller.
     */
    public static Catalog of(ClusterSettings settings, Manifests inputs, Consumer<Finding> findings) {
        return of(settings, Manifests.NONE, inputs, findings);
    }

    /** The same for a change, in which a new CRD replaces the old one of its name with no warning. */
    public static Catalog of(ClusterSettings settings, Manifests before, Manifests after, Consumer<Finding> findings) {
        Manifests given = settings.schemas().requireReadable();
        given.findings().stream()
                .filter(finding -> finding.severity() != Diagnostic.Severity.NOTE)
                .forEach(findings);
        Snapshots snapshots = new Snapshots(Stream.of(after, before, given)
                .flatMap(manifests -> manifests.clusters().stream())
                .toList());
        ReleaseChoice release = ReleaseChoice.of(settings.kubernetesVersion(), snapshots);
        release.findings().forEach(findings);
        Schemas schemas = Definitions.of(release, snapshots);
        if (!settings.catalogues().isEmpty()) {
            schemas = schemas.withLookup(
                    new SchemaCatalogues(settings.catalogues(), Schemas.kubernetes(schemas.kubernetesRelease())));
        }
        List<Document> used = new ArrayList<>();
        for (Document document : Stream.concat(given.documents().stream(), given.otherDocuments().stream())
                .toList()) {
            if (Schemas.isSchemaDocument(document.value()) || !settings.type().isEmpty()) {
                schemas = schemas.with(document);
                used.add(document);
            }
        }
        schemas = Definitions.add(before.documents(), schemas, crd -> {}, findings);
        schemas = Definitions.add(after.documents(), schemas, used::add, findings);
        Definitions.compare(used, findings);
        return new Catalog(
                schemas, settings, release, new ServedKinds(snapshots, before.documents(), after.documents()));
    }

    /** The handler for these schemas. A gate that the settings leave open is as a snapshot says. */
    public ApplyHandler handler() {
        if (handler == null) {
            ApplyHandlerBuilder builder = ApplyHandler.builder(schemas);
            release.settable(gatesOfSnapshots()).forEach(builder::featureGate);
            handler = settings.configure(builder).build();
        }
        return handler;
    }

    private Map<String, Boolean> gatesOfSnapshots() {
        Map<String, Boolean> gates = new HashMap<>();
        known.snapshots.all().forEach(cluster -> cluster.gates().forEach(gates::putIfAbsent));
        return gates;
    }

    /** The type of all documents, if they are plain resources. */
    public Optional<PlainType> plainType() {
        return settings.type().isEmpty() ? Optional.empty() : Optional.of(PlainType.of(schemas, settings.type()));
    }

    /** Who writes, if that is known. */
    public @Nullable UserInfo user() {
        return settings.user();
    }

    /** An object with its defaults, unless it does not fit its schema. */
    public Optional<JsonNode> stored(JsonNode object) {
        try {
            return object.isMissingNode()
                    ? Optional.empty()
                    : Optional.of(handler().read(object, Target.of(object).apiVersion(), Subresource.NONE));
        } catch (RefusedException unfit) {
            return Optional.empty();
        }
    }

    /** The snapshots among the inputs, and those of the settings that were read for admission too. */
    public Snapshots snapshotsForAdmission() {
        return new Snapshots(known.snapshots.all().stream()
                .filter(cluster -> cluster.admission() != null
                        || !settings.schemas().clusters().contains(cluster))
                .toList());
    }

    /** Whether neither the user nor a cluster has chosen the release. */
    boolean hasDefaultRelease() {
        return release.isDefault();
    }

    /** The same kinds and gates on top of another release, as far as it takes those gates. */
    Catalog forRelease(ReleaseNumber number) {
        ReleaseChoice other = new ReleaseChoice(number.toString(), "");
        return new Catalog(
                schemas.withKubernetesRelease(number.toString()),
                new ClusterSettings(
                        settings.schemas(),
                        number.toString(),
                        other.settable(settings.featureGates()),
                        settings.validationAsWarnings(),
                        settings.namespace(),
                        settings.user(),
                        settings.type(),
                        settings.catalogues()),
                other,
                known);
    }

    /** Whether a live object has no managedFields, and is from neither a cluster nor a snapshot. kubectl hides them by default. */
    public boolean mayHaveLostOwners(Manifest live) {
        return live.value().at("/metadata/managedFields").isEmpty()
                && known.snapshots.all().stream()
                        .noneMatch(cluster -> cluster.source().equals(live.source()));
    }

    /** What a report calls a document, which need not be an object. */
    public static String label(Target target) {
        return target.kind().isEmpty() ? "the document" : target.toString().strip();
    }

    public Schemas schemas() {
        return schemas;
    }

    public Optional<KindVersion> versionOf(Target target) {
        return kindOf(target).map(kind -> kind.versions().get(target.apiVersion()));
    }

    /** Where a path, or else its nearest ancestor, stands in a document. */
    public Position positionOf(FieldPath path, Document document, Topology topology) {
        return topology.locate(indexed(document), path)
                .map(document::position)
                .orElseGet(() -> positionOf(path.parent(), document, topology));
    }

    /** A diagnostic at its place in a document. It shows no credential under any flag. */
    public Finding finding(Diagnostic diagnostic, Document document) {
        Mask mask = masks.computeIfAbsent(document, unused -> Mask.of(schemas, List.of(document.value())));
        return finding(diagnostic, document, Target.of(document.value()), mask);
    }

    /** The same for an object that has other states too. */
    public Finding finding(Diagnostic diagnostic, Document document, Target object, Mask mask) {
        Problem masked = mask.over(diagnostic.problem());
        return new Finding(
                new Diagnostic(
                        diagnostic.code(),
                        diagnostic.severity(),
                        masked.path(),
                        masked.message(),
                        diagnostic.isDoubt()),
                positionOf(diagnostic.path(), document, topologyIn(document)),
                object);
    }

    public String describe(Problem problem, Document document) {
        return finding(Diagnostic.of(Code.INVALID_OBJECT, problem), document).toString();
    }

    public boolean has(FieldPath path, Document document) {
        return topologyIn(document).locate(indexed(document), path).isPresent();
    }

    private Topology topologyIn(Document document) {
        return topologyOf(Target.of(document.value()));
    }

    private JsonNode indexed(Document document) {
        return indexed.computeIfAbsent(document, unused -> IndexedList.view(document.value()));
    }

    /**
     * The target in the namespace that it stands for. The scope of a kind with no schema is unknown, so its objects go to
     * {@code default} only if they say so.
     */
    public Target placed(Target target, String fallback) {
        String namespace = target.namespace().isEmpty() ? fallback : target.namespace();
        return target.inNamespace(kindOf(target)
                .map(kind -> !kind.namespaced() ? "" : namespace.isEmpty() ? "default" : namespace)
                .orElse(namespace));
    }

    /** Whether a CRD could bring this kind. A built-in group takes none, nor a slip for one, nor one without a dot. */
    private boolean takesCrds(Target target) {
        String group = Kind.groupOf(target.apiVersion());
        return group.contains(".")
                && schemas.kinds().stream()
                        .filter(Kind::builtIn)
                        .noneMatch(kind -> kind.group().equals(group)
                                || (kind.name().equals(target.kind()) && isSlipFor(group, kind.group())));
    }

    /**
     * Only Kubernetes gives out groups under k8s.io, so one that shortens, pads or misspells a built-in group is taken for
     * it. Real groups of CRDs put a word in front of one, as gateway.networking.k8s.io does, or have their own.
     */
    private static boolean isSlipFor(String group, String builtIn) {
        if (!group.endsWith(".k8s.io") && !group.equals("k8s.io")) {
            return false;
        }
        String firstWord = builtIn.isEmpty() ? "core" : builtIn.split("\\.", 2)[0];
        return group.startsWith(firstWord + ".")
                || builtIn.endsWith("." + group)
                || !Spelling.didYouMean(group, List.of(builtIn)).isEmpty();
    }

    /** Why a cluster refuses every object of this kind. A newer one may have more kinds, which a snapshot or a live object shows. */
    public Optional<String> whyUnserved(Target target) {
        if (release.overridesCluster() && !takesCrds(target)) {
            return kindOf(target).isPresent() ? Optional.empty() : Optional.of(noSuchKind(target));
        }
        if (known.snapshots.isUnserved(target) && !known.mayServe(target) && !isBroughtByCrd(target)) {
            return Optional.of("the cluster does not serve " + Snapshots.kindOf(target)
                    + (takesCrds(target)
                            ? "; if its CRD is not installed yet, add that to the manifests"
                            : hintFor(target)));
        }
        return kindOf(target).isPresent()
                        || takesCrds(target)
                        || known.mayServe(target)
                        || known.snapshots.misses(target)
                ? Optional.empty()
                : Optional.of(noSuchKind(target));
    }

    /** What to say of a built-in kind that a cluster serves in this version only if it is told to, unless this one is known to. */
    public Optional<Diagnostic> doubtOfService(Target target) {
        Kind kind = kindOf(target).filter(Kind::builtIn).orElse(null);
        KindVersion version = kind == null ? null : kind.versions().get(target.apiVersion());
        if (kind == null
                || version == null
                || (known.mayServe(target) && !release.overridesCluster())
                || rules().serves(kind, version)) {
            return Optional.empty();
        }
        String message = version.isStable()
                ? Snapshots.kindOf(target) + " is not served while its feature gate is off"
                : "a stock cluster does not serve " + Snapshots.kindOf(target)
                        + ", so it is refused unless that API is turned on";
        return Optional.of(Diagnostic.of(Code.DEPENDS_ON_CLUSTER, FieldPath.of("apiVersion"), message));
    }

    private Release rules() {
        if (rules == null) {
            Map<String, Boolean> gates = gatesOfSnapshots();
            gates.putAll(settings.featureGates());
            rules = Release.of(schemas).on(new ClusterFacts(release.features(gates), false, null));
        }
        return rules;
    }

    private String noSuchKind(Target target) {
        return "there is no such kind in " + target.apiVersion() + hintFor(target);
    }

    /** The kind, if there is a schema for it in any version. */
    public Optional<Kind> kindOf(Target target) {
        return schemas.find(target.apiVersion(), target.kind());
    }

    /** A CRD has all versions of its kind, so another one is a fault. A catalogue may only lack it. */
    public boolean lacksSchemaOf(Target target) {
        return kindOf(target)
                .map(kind -> !kind.builtIn()
                        && kind.plural().isEmpty()
                        && !kind.versions().containsKey(target.apiVersion()))
                .orElse(true);
    }

    private boolean isBroughtByCrd(Target target) {
        return kindOf(target).filter(kind -> !kind.builtIn()).isPresent()
                && versionOf(target).filter(KindVersion::served).isPresent();
    }

    /** What may have been meant by a kind that is not there, as the end of a message. */
    public String hintFor(Target target) {
        return schemas.kinds().stream()
                .filter(kind -> kind.name().equals(target.kind()))
                .findFirst()
                .map(kind -> kind.versions().containsKey(target.apiVersion())
                        ? ""
                        : "; did you mean "
                                + String.join(" or ", kind.versions().keySet()) + "?")
                .orElseGet(() -> Spelling.didYouMean(target.kind(), schemas.kindNames()));
    }

    /** What to say if the kind has no schema. */
    public Optional<Diagnostic> lackOfSchema(Target target, JsonNode... states) {
        if (versionOf(target).isPresent() || target.kind().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Diagnostic.of(
                Code.UNKNOWN_KIND,
                "there is no schema for " + target.kind() + " in " + target.apiVersion()
                        + (tracked(target, states).isEmpty()
                                ? ", so it is taken as free-form: each of its lists is one value"
                                : ", so its managedFields stand in: a list that they do not describe is one value")
                        + Spelling.didYouMean(target.kind(), schemas.kindNames())));
    }

    /** The schema's topology, or else what the managedFields of some states of the object imply. */
    public Topology topologyOf(Target target, JsonNode... states) {
        return versionOf(target).map(KindVersion::topology).orElseGet(() -> {
            List<JsonNode> tracked = tracked(target, states);
            return tracked.isEmpty()
                    ? Topology.freeForm()
                    : ManagedFields.impliedTopology(
                            tracked, schemas.topology("v1", "ConfigMap").below(new PathElement.Member("metadata")));
        });
    }

    private static List<JsonNode> tracked(Target target, JsonNode... states) {
        return Stream.of(states)
                .filter(state -> !state.at("/metadata/managedFields").isEmpty()
                        && Target.of(state).apiVersion().equals(target.apiVersion()))
                .toList();
    }
}
