package dev.fieldwise.manifests.internal.deployers;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.Verb;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.patch.MergePatch;
import dev.fieldwise.handler.patch.StrategicMergePatch;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.manifests.BadInputException;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.Manifests;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.schema.Schemas;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code helm upgrade --install} of one release, as Helm 4 does it. */
public final class Helm implements Tool {
    private static final String MANAGER = "helm";

    /** Helm's own. Without {@code --server-side=true}, a release keeps its method. */
    public record Flags(boolean isServerSide, boolean forcesConflicts, boolean takesOwnership) {}

    private final String namespace;
    private final Flags flags;
    private final Surroundings cluster;
    private final ClusterView.Lookup<HelmRecord> record;
    private final Map<String, String> labels = Map.of("app.kubernetes.io/managed-by", "Helm");
    private final Map<String, String> annotations;
    private final Map<ObjectId, JsonNode> previous = new LinkedHashMap<>();

    public Helm(String release, String namespace, Flags flags, Surroundings cluster) {
        if (!Names.DNS_SUBDOMAIN.allows(release)) {
            throw new BadInputException("--helm: no release can be called " + release);
        }
        this.namespace = namespace;
        this.flags = flags;
        this.cluster = cluster;
        this.record = HelmRecord.of(release, namespace, cluster);
        this.annotations = Map.of("meta.helm.sh/release-name", release, "meta.helm.sh/release-namespace", namespace);
        record.known()
                .ifPresent(last ->
                        last.manifests().forEach(manifest -> previous.put(ObjectId.of(placed(manifest)), manifest)));
    }

    static boolean isHook(JsonNode object) {
        return !Marks.annotation(object, "helm.sh/hook").isEmpty();
    }

    @Override
    public Manifests prepare(Manifests rendered) {
        cluster.read(tracked());
        return Marks.prepared(rendered, namespace, Helm::isHook, this::marked);
    }

    @Override
    public Delivery deliver(Target target, JsonNode manifest, @Nullable JsonNode live, Schemas schemas) {
        JsonNode last = previous.get(ObjectId.of(placed(manifest)));
        if (live != null
                && last == null
                && !flags.takesOwnership
                && !marked(live).equals(live)) {
            return new Withheld(
                    Diagnostic.of(
                            Code.INVALID_OBJECT,
                            "it exists, and lacks this release's label and annotations; Helm adopts it only with --take-ownership"));
        }
        boolean wasServerSide = record.known()
                .map(HelmRecord::isServerSide)
                .orElseGet(
                        () -> record instanceof ClusterView.Absent || live == null || Marks.isAppliedBy(MANAGER, live));
        if (wasServerSide || flags.isServerSide) {
            boolean takesOver = !wasServerSide || last == null;
            return new Write(
                    Marks.takenOver(
                            live, MANAGER, owner -> takesOver && owner.manager().equals(MANAGER)),
                    WriteRequest.apply(manifest, MANAGER).force(flags.forcesConflicts),
                    null);
        }
        if (live == null) {
            return new Write(null, WriteRequest.of(Verb.CREATE, manifest, MANAGER), null);
        }
        if (record instanceof ClusterView.Unknown<?> unknown) {
            return new Withheld(Diagnostic.of(
                    Code.NOT_PREVIEWED,
                    "Helm patches it by the last manifest in its record, which was not read: " + unknown.reason()));
        }
        return new Write(
                live,
                patch(
                        target,
                        JsonValues.withoutMetadata(last == null ? manifest : last, "namespace"),
                        JsonValues.withoutMetadata(manifest, "namespace"),
                        live,
                        schemas),
                null);
    }

    /** For a custom kind, the patch is between the two manifests alone, so it does not undo an edit by hand. */
    private static WriteRequest patch(Target target, JsonNode last, JsonNode manifest, JsonNode live, Schemas schemas) {
        return schemas.find(target.apiVersion(), target.kind())
                .filter(kind -> kind.builtIn() && !kind.name().equals("CustomResourceDefinition"))
                .map(kind -> kind.versions().get(target.apiVersion()))
                .map(version -> WriteRequest.of(
                        Verb.STRATEGIC_PATCH,
                        StrategicMergePatch.of(version).threeWay(last, manifest, live, true),
                        MANAGER))
                .orElseGet(() -> WriteRequest.of(Verb.MERGE_PATCH, MergePatch.threeWay(last, manifest, last), MANAGER));
    }

    @Override
    public Set<ObjectId> prune(Map<ObjectId, JsonNode> dropped, Set<ObjectId> kept, Consumer<Finding> findings) {
        if (record instanceof ClusterView.Unknown<?> unknown) {
            findings.accept(Finding.of(
                    Code.NOT_SEARCHED,
                    "nothing shows as pruned, since Helm's record of the release was not read: " + unknown.reason()));
        }
        cluster.nameUnread(tracked(), kept, findings);
        return dropped.entrySet().stream()
                .filter(each -> previous.containsKey(ObjectId.of(placed(each.getValue())))
                        && !Marks.annotation(each.getValue(), "helm.sh/resource-policy")
                                .strip()
                                .equalsIgnoreCase("keep"))
                .map(Map.Entry::getKey)
                .collect(toSet());
    }

    private List<Target> tracked() {
        return previous.values().stream().map(this::placed).toList();
    }

    /** As if every kind were namespaced, which is enough to match objects. */
    private Target placed(JsonNode object) {
        Target target = Target.of(object);
        return target.namespace().isEmpty() ? target.inNamespace(namespace) : target;
    }

    private JsonNode marked(JsonNode manifest) {
        return Marks.with(manifest, labels, annotations);
    }
}
