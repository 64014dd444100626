package dev.fieldwise.manifests.internal.deployers;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.internal.kubectl.LastAppliedAnnotation;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.credentials.Sops;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.check.Place;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Flux's kustomize-controller, for one Kustomization. */
public final class Flux implements Tool {
    private static final String GROUP = "kustomize.toolkit.fluxcd.io";
    private static final String MANAGER = "kustomize-controller";

    private final JsonNode spec;
    private final Target self;
    private final Surroundings cluster;
    private final Map<ObjectId, FluxVariables.Substituted> substituted = new HashMap<>();

    /** @param namespace that of the Kustomization, unless it names its own */
    public Flux(JsonNode kustomization, String namespace, Surroundings cluster) {
        Target named = Target.of(kustomization);
        this.spec = kustomization.path("spec");
        this.self = named.namespace().isEmpty() ? named.inNamespace(namespace) : named;
        this.cluster = cluster;
    }

    public static boolean isKustomization(JsonNode document) {
        Target target = Target.of(document);
        return target.kind().equals("Kustomization")
                && Kind.groupOf(target.apiVersion()).equals(GROUP);
    }

    @Override
    public Manifests prepare(Manifests built) {
        FluxVariables variables = new FluxVariables(spec.path("postBuild"), self.namespace(), cluster);
        Map<String, String> labels = textsOf(spec.at("/commonMetadata/labels"));
        labels.putIfAbsent(GROUP + "/name", self.name());
        labels.putIfAbsent(GROUP + "/namespace", self.namespace());
        List<Document> objects = new ArrayList<>();
        List<Finding> findings = new ArrayList<>(remarks());
        for (Document document : built.documents()) {
            FluxVariables.Substituted result = has(document.value(), "substitute", "disabled")
                    ? new FluxVariables.Substituted(document.value(), Set.of(), List.of())
                    : variables.in(document.value());
            Target target = Target.of(result.value());
            substituted.put(ObjectId.of(target), result);
            objects.add(document.derived(
                    Marks.with(result.value(), labels, textsOf(spec.at("/commonMetadata/annotations")))));
            result.diagnostics().stream()
                    .filter(each -> each.severity() == Diagnostic.Severity.WARNING)
                    .forEach(each -> findings.add(new Finding(each, document.position(), target)));
            if (variables.areChangedBy(result.value())) {
                findings.add(Finding.at(
                        document.position(),
                        Code.UNKNOWN_SETTING,
                        "the preview has the variables that the " + target
                                + " holds now; its new ones count from the next reconcile on"));
            }
            if (Sops.encrypts(document.value()) && !spec.has("decryption")) {
                substituted.put(
                        ObjectId.of(target),
                        new FluxVariables.Substituted(
                                result.value(),
                                Set.of(),
                                List.of(Diagnostic.of(
                                        Code.INVALID_OBJECT,
                                        "it is encrypted, and the Kustomization has no spec.decryption"))));
            }
        }
        cluster.read(inventory());
        return built.with(objects, findings);
    }

    private List<Finding> remarks() {
        List<Finding> remarks = new ArrayList<>();
        if (spec.path("suspend").asBoolean()) {
            remarks.add(Finding.of(
                            Code.NOT_APPLIED, "the Kustomization is suspended, so this happens only once it is resumed")
                    .asWarning());
        }
        Stream.of("kubeConfig", "ignore")
                .filter(spec::has)
                .forEach(field -> remarks.add(
                        Finding.of(Code.UNKNOWN_SETTING, "the Kustomization's spec." + field + " is not followed")));
        return remarks;
    }

    @Override
    public Delivery deliver(Target target, JsonNode manifest, @Nullable JsonNode live, Schemas schemas) {
        BiPredicate<String, String> isSet = (name, value) -> has(manifest, name, value) || has(live, name, value);
        if (isLeftAlone(manifest) || isLeftAlone(live) || (live != null && has(manifest, "ssa", "IfNotPresent"))) {
            return new Withheld(Diagnostic.of(Code.NOT_APPLIED, "a label or an annotation tells Flux to leave it"));
        }
        Target named = Target.of(manifest);
        Optional<Diagnostic> failure = resultFor(named).stream()
                .flatMap(result -> result.diagnostics().stream())
                .filter(each -> each.severity() != Diagnostic.Severity.WARNING)
                .findFirst();
        if (failure.isPresent()) {
            return new Withheld(failure.get());
        }
        if (named.namespace().isEmpty()
                && schemas.find(named.apiVersion(), named.kind())
                        .filter(kind -> kind.namespaced() && !kind.plural().isEmpty())
                        .isPresent()) {
            return new Withheld(Diagnostic.of(
                    Code.INVALID_OBJECT,
                    "it has no namespace, and Flux gives it none; set one, or spec.targetNamespace"));
        }
        WriteRequest apply =
                WriteRequest.apply(normalised(manifest, schemas), MANAGER).force(true);
        return new Write(
                isSet.test("ssa", "Merge") ? live : cleanedUp(live),
                apply,
                spec.path("force").asBoolean() || isSet.test("force", "enabled") ? apply : null);
    }

    @Override
    public Set<ObjectId> prune(Map<ObjectId, JsonNode> dropped, Set<ObjectId> kept, Consumer<Finding> findings) {
        if (!spec.path("prune").asBoolean()) {
            return Set.of();
        }
        if (cluster.find(self) instanceof ClusterView.Unknown<?> unknown) {
            findings.accept(Finding.of(
                    Code.NOT_SEARCHED,
                    "nothing shows as pruned, since the inventory of the " + self + " is not known: "
                            + unknown.reason()));
        }
        Set<String> inDoubt = substituted.keySet().stream()
                .filter(id -> (id.name() + id.namespace()).contains("${"))
                .map(ObjectId::kind)
                .collect(toSet());
        if (!inDoubt.isEmpty()) {
            findings.accept(Finding.of(
                    Code.NOT_SEARCHED,
                    "a name holds a variable that is not known, so none of these shows as pruned: "
                            + String.join(", ", new TreeSet<>(inDoubt))));
        }
        List<Target> inventory = inventory();
        cluster.nameUnread(inventory, kept, findings);
        return inventory.stream()
                .map(ObjectId::of)
                .filter(id -> !inDoubt.contains(id.kind()))
                .filter(id -> {
                    JsonNode live = dropped.get(id);
                    return Marks.label(live, GROUP + "/name").equals(self.name())
                            && Marks.label(live, GROUP + "/namespace").equals(self.namespace())
                            && !isLeftAlone(live)
                            && !has(live, "prune", "disabled");
                })
                .collect(toSet());
    }

    @Override
    public Set<String> credentialsIn(Target target) {
        return resultFor(target).map(FluxVariables.Substituted::credentials).orElse(Set.of());
    }

    private Optional<FluxVariables.Substituted> resultFor(Target target) {
        return Optional.ofNullable(substituted.get(ObjectId.of(target)));
    }

    /** An id is {@code namespace_name_group_Kind}, in which the name may hold underscores, and two stand for a colon. */
    private List<Target> inventory() {
        JsonNode live = spec.path("prune").asBoolean()
                ? cluster.get(self).known().orElse(MissingNode.getInstance())
                : MissingNode.getInstance();
        List<Target> targets = new ArrayList<>();
        for (JsonNode entry : live.at("/status/inventory/entries")) {
            Matcher id = Pattern.compile("([^_]*)_(.*)_([^_]*)_([^_]+)")
                    .matcher(entry.path("id").asText());
            if (id.matches()) {
                targets.add(new Target(
                        Kind.apiVersion(id.group(3), entry.path("v").asText()),
                        id.group(4),
                        id.group(1),
                        id.group(2).replace("__", ":")));
            }
        }
        return targets;
    }

    /** Flux takes what kubectl wrote, and so deletes what was added by hand. */
    private static @Nullable JsonNode cleanedUp(@Nullable JsonNode live) {
        JsonNode taken = Marks.takenOver(
                live,
                MANAGER,
                owner -> owner.manager().startsWith("kubectl")
                        || (owner.operation() == Owner.Operation.UPDATE
                                && owner.manager().matches("before-first-apply|" + MANAGER)));
        if (taken == null || LastAppliedAnnotation.textOf(taken).isEmpty()) {
            return taken;
        }
        JsonNode stripped = taken.deepCopy();
        stripped.withObject("/metadata/annotations").remove("kubectl.kubernetes.io/last-applied-configuration");
        return stripped;
    }

    /** A built-in kind passes through its Go type, which drops unknown fields and zeros. One that does not fit is left to be refused. */
    private static JsonNode normalised(JsonNode manifest, Schemas schemas) {
        Target target = Target.of(manifest);
        ObjectNode object = manifest.deepCopy();
        Optional<KindVersion> version = schemas.find(target.apiVersion(), target.kind())
                .filter(kind ->
                        kind.builtIn() && !kind.name().matches("(Cluster)?Role|CustomResourceDefinition|APIService"))
                .map(kind -> kind.versions().get(target.apiVersion()));
        if (version.isPresent()) {
            Place root = Place.root();
            Release.of(schemas)
                    .newTypes()
                    .ofKind(target.kind(), version.get())
                    .clean(object, root, (type, record) -> {});
            if (!root.findings().stream().allMatch(finding -> finding.reason().isUnknownField())) {
                return manifest;
            }
            JsonNodes.forEachEntry(object.path("stringData"), (key, text) -> Members.putSecretText(object, key, text));
            object.remove("stringData");
        }
        return target.kind().equals("CustomResourceDefinition") ? object : object.without("status");
    }

    private static boolean isLeftAlone(@Nullable JsonNode object) {
        return has(object, "reconcile", "disabled") || has(object, "ssa", "Ignore");
    }

    private static boolean has(@Nullable JsonNode object, String name, String value) {
        return value.equalsIgnoreCase(Marks.label(object, GROUP + "/" + name))
                || value.equalsIgnoreCase(Marks.annotation(object, GROUP + "/" + name));
    }

    private static Map<String, String> textsOf(JsonNode map) {
        Map<String, String> texts = new LinkedHashMap<>();
        JsonNodes.forEachEntry(map, (key, value) -> texts.put(key, value.asText()));
        return texts;
    }
}
