package dev.fieldwise.manifests.internal.deployers;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sync of one Argo CD Application. */
public final class ArgoCd implements Tool {
    private static final String PREFIX = "argocd.argoproj.io/";
    private static final String MANAGER = "argocd-controller";
    private static final String TRACKING_ID = PREFIX + "tracking-id";

    private final Target self;
    private final String instance;
    private final Surroundings cluster;
    private final ClusterView.Lookup<JsonNode> lookup;
    private final ClusterView.Lookup<JsonNode> settings;
    private final JsonNode application;
    private final String destination;
    private final boolean syncsWithPruning;

    /**
     * @param name that of the Application, or {@code NAMESPACE/NAME} for one outside Argo CD's own namespace
     * @param namespace where manifests go if the Application does not tell
     */
    public ArgoCd(String name, String ownNamespace, String namespace, boolean prunes, Surroundings cluster) {
        String[] parts = (name.contains("/") ? name : ownNamespace + "/" + name).split("/", 2);
        Target configMap = new Target("v1", "ConfigMap", ownNamespace, "argocd-cm");
        this.self = new Target("argoproj.io/v1alpha1", "Application", parts[0], parts[1]);
        this.instance = parts[0].equals(ownNamespace) ? parts[1] : parts[0] + "_" + parts[1];
        this.cluster = cluster;
        cluster.read(List.of(self, configMap));
        this.lookup = cluster.find(self);
        this.settings = cluster.find(configMap);
        this.application = lookup.known().orElse(MissingNode.getInstance());
        this.destination = application.at("/spec/destination/namespace").asText(namespace);
        this.syncsWithPruning =
                prunes || application.at("/spec/syncPolicy/automated/prune").asBoolean();
    }

    @Override
    public Manifests prepare(Manifests rendered) {
        cluster.read(tracked());
        List<Finding> gaps = new ArrayList<>();
        if (lookup.known().isEmpty()) {
            gaps.add(
                    Finding.of(
                            Code.UNKNOWN_SETTING,
                            "the " + self
                                    + (lookup instanceof ClusterView.Unknown<?> unknown
                                            ? " was not read (" + unknown.reason() + ")"
                                            : " is not there")
                                    + ", so its sync options are guessed from the live objects, and what it prunes may not show"));
        }
        if (settings instanceof ClusterView.Unknown<?> unknown) {
            gaps.add(Finding.of(
                    Code.PARTLY_CHECKED,
                    "argocd-cm was not read (" + unknown.reason()
                            + "), so objects are taken to be tracked by annotation"));
        }
        if (hasOption("RespectIgnoreDifferences=true", null)
                && !Stream.of("jqPathExpressions", "managedFieldsManagers")
                        .allMatch(field -> application
                                .at("/spec/ignoreDifferences")
                                .findValues(field)
                                .isEmpty())) {
            gaps.add(Finding.of(
                    Code.UNKNOWN_SETTING, "of the Application's ignoreDifferences, only jsonPointers are followed"));
        }
        Manifests marked = Marks.prepared(rendered, destination, ArgoCd::isHook, this::marked);
        return marked.with(marked.documents(), gaps);
    }

    private JsonNode marked(JsonNode manifest) {
        Target target = Target.of(manifest);
        Map<String, String> annotations = new LinkedHashMap<>();
        if (!tracking().equals("label")) {
            annotations.put(TRACKING_ID, trackingId(target));
            if (!setting("installationID", "").isEmpty()) {
                annotations.put(PREFIX + "installation-id", setting("installationID", ""));
            }
        }
        return target.kind().equals("CustomResourceDefinition")
                ? manifest
                : Marks.with(
                        manifest, tracking().endsWith("label") ? Map.of(labelKey(), instance) : Map.of(), annotations);
    }

    @Override
    public Delivery deliver(Target target, JsonNode manifest, @Nullable JsonNode live, Schemas schemas) {
        JsonNode config = live != null && hasOption("RespectIgnoreDifferences=true", null)
                ? withIgnoredValues(target, manifest, live)
                : manifest;
        boolean isForced = hasOption("Force=true", manifest) || hasOption("Force=true", live);
        if (hasOption("Replace=true", manifest) || hasOption("Replace=true", live)) {
            return live == null || isForced
                    ? new Write(null, WriteRequest.of(Verb.CREATE, config, MANAGER), null)
                    : new Write(live, WriteRequest.of(Verb.UPDATE, config, MANAGER), null);
        }
        boolean isServerSide = !optionsOf(manifest).contains("ServerSideApply=false")
                && (hasOption("ServerSideApply=true", manifest)
                        || (lookup.known().isEmpty() && Marks.isAppliedBy(MANAGER, live)));
        if (isServerSide && isForced) {
            return new Withheld(
                    Diagnostic.of(Code.INVALID_OBJECT, "Argo CD fails a server-side apply that has Force=true"));
        }
        WriteRequest request = isServerSide
                ? WriteRequest.apply(config, MANAGER).force(true).migrate(true)
                : WriteRequest.of(Verb.CLIENT_APPLY, config, MANAGER);
        String former = application
                .at("/metadata/annotations")
                .path(PREFIX + "client-side-apply-migration-manager")
                .asText("kubectl-client-side-apply");
        boolean migrates = isServerSide && !hasOption("ClientSideApplyMigration=false", null);
        // "kubectl auth reconcile" runs first, and replaces a binding whose role has changed.
        boolean recreates = isForced
                || (target.kind().endsWith("RoleBinding")
                        && live != null
                        && !live.at("/roleRef/name").equals(manifest.at("/roleRef/name")));
        return new Write(
                Marks.takenOver(
                        live,
                        MANAGER,
                        owner -> migrates
                                && owner.manager().equals(former)
                                && owner.operation() == Owner.Operation.UPDATE),
                request,
                recreates ? request : null);
    }

    @Override
    public Set<ObjectId> prune(Map<ObjectId, JsonNode> dropped, Set<ObjectId> kept, Consumer<Finding> findings) {
        cluster.nameUnread(tracked(), kept, findings);
        Set<ObjectId> pruned = new HashSet<>();
        Set<String> left = new TreeSet<>();
        dropped.forEach((id, live) -> {
            if (isTracked(live)
                    && !isHook(live)
                    && live.at("/metadata/ownerReferences").isEmpty()
                    && !optionsOf(live).contains("Prune=false")) {
                if (syncsWithPruning && !optionsOf(live).contains("Prune=confirm")) {
                    pruned.add(id);
                } else {
                    left.add(id.toString());
                }
            }
        });
        if (!left.isEmpty()) {
            findings.accept(Finding.of(
                    Code.NOT_PRUNED,
                    "the manifests lack these, which go only once somebody asks for that or confirms it: "
                            + String.join(", ", left)));
        }
        return pruned;
    }

    private boolean isTracked(JsonNode live) {
        return tracking().equals("label")
                ? Marks.label(live, labelKey()).equals(instance)
                : Marks.annotation(live, TRACKING_ID).equals(trackingId(Target.of(live)))
                        && Marks.annotation(live, PREFIX + "installation-id").equals(setting("installationID", ""));
    }

    private String trackingId(Target target) {
        return instance + ":" + Kind.groupOf(target.apiVersion()) + "/" + target.kind() + ":"
                + (target.namespace().isEmpty() ? destination : target.namespace()) + "/" + target.name();
    }

    private List<Target> tracked() {
        return JsonNodes.values(application.at("/status/resources"))
                .map(each -> new Target(
                        Kind.apiVersion(
                                each.path("group").asText(),
                                each.path("version").asText()),
                        each.path("kind").asText(),
                        each.path("namespace").asText(),
                        each.path("name").asText()))
                .toList();
    }

    /** It sends the live value of each field that it is told to ignore. */
    private JsonNode withIgnoredValues(Target target, JsonNode manifest, JsonNode live) {
        Map<String, String> identity = Map.of(
                "group",
                Kind.groupOf(target.apiVersion()),
                "kind",
                target.kind(),
                "name",
                target.name(),
                "namespace",
                target.namespace());
        JsonNode sent = manifest.deepCopy();
        JsonNodes.values(application.at("/spec/ignoreDifferences"))
                .filter(rule -> identity.entrySet().stream()
                        .allMatch(part -> List.of("*", part.getValue())
                                .contains(rule.path(part.getKey())
                                        .asText(part.getKey().equals("group") ? "" : "*"))))
                .flatMap(rule -> Members.texts(rule.path("jsonPointers")).stream())
                .filter(pointer -> pointer.startsWith("/"))
                .map(JsonPointer::compile)
                .forEach(pointer -> {
                    if (sent.at(pointer.head()) instanceof ObjectNode holder) {
                        Members.copy(pointer.last().getMatchingProperty(), live.at(pointer.head()), holder);
                    }
                });
        return sent;
    }

    private boolean hasOption(String option, @Nullable JsonNode object) {
        return optionsOf(object).contains(option)
                || Members.texts(application.at("/spec/syncPolicy/syncOptions")).contains(option);
    }

    private static List<String> optionsOf(@Nullable JsonNode object) {
        return List.of(Marks.annotation(object, PREFIX + "sync-options").strip().split("\\s*,\\s*"));
    }

    private static boolean isHook(JsonNode object) {
        return !Marks.annotation(object, PREFIX + "hook").isEmpty() || Helm.isHook(object);
    }

    private String tracking() {
        return setting("application.resourceTrackingMethod", "annotation");
    }

    private String labelKey() {
        return setting("application.instanceLabelKey", "app.kubernetes.io/instance");
    }

    private String setting(String key, String usual) {
        return settings.known()
                .map(configMap -> configMap.path("data").path(key).asText(""))
                .filter(value -> !value.isEmpty())
                .orElse(usual);
    }
}
