package dev.fieldwise.manifests.apply;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.Conflict;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.yaml.Position;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What an apply does to one object. Credentials are hidden, unless this is the {@link #unmasked} view. */
public final class PlannedObject {
    private final ApplyInput input;

    private final Attempt attempt;
    private final boolean showsSecrets;

    /** What becomes of an object. */
    public enum Status {
        /** It is created, changed or left as it is. */
        APPLIED,
        /** Others own fields that the config changes. */
        CONFLICTED,
        /** A cluster refuses it. The findings say why. */
        REFUSED,
        /** Nothing can be said of it. The findings say why. */
        UNKNOWN,
        /** It is live, and the manifests lack it. */
        PRUNED
    }

    /** @param written the result, which after a conflict is that of forcing it; null if there is none */
    record Attempt(
            Status status,
            WriteResult.@Nullable Written written,
            List<Conflict> conflicts,
            List<Finding> findings,
            List<FieldPath> deletedByKubectl) {
        Attempt(Status status, List<Finding> findings) {
            this(status, null, List.of(), findings, List.of());
        }
    }

    PlannedObject(ApplyInput input, Attempt attempt, boolean showsSecrets) {
        this.input = input;
        this.attempt = attempt;
        this.showsSecrets = showsSecrets;
    }

    /** A plan holds all of its results, and each is mostly its live object over again. So they share what is equal. */
    PlannedObject compacted() {
        if (attempt.written != null) {
            input.live().ifPresent(live -> shareParts(attempt.written.object(), live.value()));
        }
        return this;
    }

    private static void shareParts(JsonNode whole, JsonNode like) {
        BinaryOperator<JsonNode> shared = (part, twin) -> {
            if (part.equals(twin)) {
                return twin;
            }
            shareParts(part, twin);
            return part;
        };
        whole.properties()
                .forEach(member -> member.setValue(shared.apply(member.getValue(), like.path(member.getKey()))));
        if (whole instanceof ArrayNode list) {
            IntStream.range(0, list.size())
                    .forEach(index -> list.set(index, shared.apply(list.get(index), like.path(index))));
        }
    }

    /** The same with other findings. */
    PlannedObject with(List<Finding> findings) {
        return new PlannedObject(
                input,
                new Attempt(attempt.status, attempt.written, attempt.conflicts, findings, attempt.deletedByKubectl),
                showsSecrets);
    }

    ApplyInput input() {
        return input;
    }

    /** The same with credentials in its objects and conflicts. Findings show none even then. */
    public PlannedObject unmasked() {
        return new PlannedObject(input, attempt, true);
    }

    /** The object, in the namespace that it goes to. */
    public Target target() {
        return input.target();
    }

    /** What a report calls the object, which may lack a kind or a name. */
    public String title() {
        Target target = target();
        String prefix =
                input.config().value().path("metadata").path("generateName").asText("");
        if (target.kind().isEmpty() || (target.name().isEmpty() && prefix.isEmpty())) {
            return (target.kind().isEmpty() ? "the document" : "the " + target.kind()) + " at "
                    + input.config().document().position();
        }
        return target + (target.name().isEmpty() ? prefix + "*" : "");
    }

    /** Those that it was applied by: the plan's, unless it {@linkplain PlanOptions#tryLaterReleases needs a later release}. */
    public Schemas schemas() {
        return input.catalog().schemas();
    }

    /** What becomes of it. */
    public Status status() {
        return attempt.status();
    }

    /** The refusals, the warnings, and what was not checked. */
    public List<Finding> findings() {
        return List.copyOf(attempt.findings());
    }

    /** The live object, in the version of the manifest. */
    public Optional<JsonNode> live() {
        return input.live()
                .map(live -> masked(
                        status() == Status.APPLIED || status() == Status.CONFLICTED
                                ? input.catalog().handler().read(live.value(), target().apiVersion(), Subresource.NONE)
                                : live.value()));
    }

    /** What the cluster would store, which after a conflict is the result of force. The config's own credentials show. */
    public Optional<JsonNode> result() {
        return Optional.ofNullable(attempt.written())
                .map(written -> masked(written.object().deepCopy()));
    }

    /** In three-way mode, the config to send with a server-side apply. */
    public Optional<JsonNode> intent() {
        return Optional.ofNullable(attempt.written())
                .map(WriteResult.Written::intent)
                .map(intent -> masked(intent.config()));
    }

    /** The fields that others own and the config changes. */
    public List<Conflict> conflicts() {
        if (showsSecrets || attempt.conflicts().isEmpty()) {
            return attempt.conflicts();
        }
        Mask mask = input.mask();
        return attempt.conflicts().stream()
                .map(conflict -> new Conflict(
                        mask.over(conflict.path()),
                        conflict.owner(),
                        mask.over(conflict.path(), conflict.live()),
                        mask.over(conflict.path(), conflict.applied()),
                        mask.over(conflict.path(), conflict.lastApplied()),
                        conflict.wireField()))
                .toList();
    }

    /** The fields that stay here, and that {@code kubectl apply --server-side} would delete. */
    public List<FieldPath> deletedByKubectl() {
        return showsSecrets || attempt.deletedByKubectl().isEmpty()
                ? attempt.deletedByKubectl()
                : attempt.deletedByKubectl().stream().map(input.mask()::over).toList();
    }

    /** In the unmasked view, the values that a deployer took from a Secret and put into the manifest. */
    public Set<String> substitutedCredentials() {
        return showsSecrets ? input.credentials() : Set.of();
    }

    /** Where a field, or else its nearest ancestor, stands in the manifest. */
    public Position positionOf(FieldPath path) {
        return input.catalog().positionOf(path, input.config().document(), input.topology());
    }

    private JsonNode masked(JsonNode object) {
        JsonNode config = status() == Status.PRUNED
                ? MissingNode.getInstance()
                : input.config().value();
        return showsSecrets
                ? object
                : Mask.of(input.catalog().schemas(), List.of(object, config))
                        .knowing(input.credentials())
                        .overObject(object, config);
    }

    @Override
    public String toString() {
        return title() + ": " + status();
    }
}
