package dev.fieldwise.fabric8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.ApplyHandler;
import dev.fieldwise.handler.ApplyHandlerBuilder;
import dev.fieldwise.handler.Preview;
import dev.fieldwise.handler.RefusedException;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.handler.WriteResult;
import dev.fieldwise.merge.FieldOwners;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An {@link ApplyHandler} for fabric8's models, generic resources and custom resources. It writes nothing to a cluster, and
 * changes no argument. It is immutable and thread-safe, and worth keeping.
 *
 * <pre>{@code
 * Fabric8Handler handler = Fabric8Handler.of(client);
 * if (handler.preview(live, desired, "web").needsApply()) {
 *     client.resource(desired).fieldManager("web").forceConflicts().serverSideApply();
 * }
 * }</pre>
 */
public final class Fabric8Handler {
    private final Schemas schemas;
    private final ApplyHandler handler;
    private final Trees trees;
    private final ClientNamespace namespace;
    private final BlindSpots blindSpots;

    /** With settings of the user's, an answer may depend on a plugin or on other objects. */
    private final boolean hasSettings;

    private Fabric8Handler(
            Schemas schemas, ApplyHandler handler, Trees trees, ClientNamespace namespace, boolean hasSettings) {
        this.hasSettings = hasSettings;
        this.schemas = schemas;
        this.handler = handler;
        this.trees = trees;
        this.namespace = namespace;
        this.blindSpots = new BlindSpots(trees);
    }

    /** For what this client would send, with the schemas of its cluster: see {@link Fabric8Schemas#of(KubernetesClient)}. */
    public static Fabric8Handler of(KubernetesClient client) {
        return of(client, Fabric8Schemas.of(client));
    }

    /** For what this client would send, by its serialization and namespace. No request is made through it. */
    public static Fabric8Handler of(KubernetesClient client, Schemas schemas) {
        return new Fabric8Handler(
                schemas,
                ApplyHandler.of(schemas),
                new Trees(client.getKubernetesSerialization()),
                ClientNamespace.of(client),
                false);
    }

    /** With no client. A config with no namespace goes to that of the live object, or else to {@code default}. */
    public static Fabric8Handler of(Schemas schemas) {
        return new Fabric8Handler(
                schemas,
                ApplyHandler.of(schemas),
                new Trees(new KubernetesSerialization()),
                ClientNamespace.NONE,
                false);
    }

    /** This handler with other settings, in place of any earlier ones: {@code with(it -> it.featureGate("ImageVolume", true))}. */
    public Fabric8Handler with(Consumer<ApplyHandlerBuilder> settings) {
        ApplyHandlerBuilder builder = ApplyHandler.builder(schemas);
        settings.accept(builder);
        return new Fabric8Handler(schemas, builder.build(), trees, namespace, true);
    }

    /**
     * Says whether a forced apply would change anything, and what. Where the live object's class may hide a change, the
     * preview has a doubt, and so needs an apply.
     *
     * @param live the object as it was read, with its managedFields, or null if there is none
     * @throws RefusedException where {@link ApplyHandler#preview(JsonNode, JsonNode, String)} does
     */
    public <T extends HasMetadata> Preview preview(@Nullable T live, T config, String manager) {
        return preview(live, config, sent(config, live), manager, Optional::empty);
    }

    /** For the matcher. It is empty if no apply is needed. */
    Optional<String> whyApply(
            HasMetadata live,
            HasMetadata config,
            String manager,
            SettledObjects settled,
            Supplier<Optional<GenericKubernetesResource>> inFull) {
        ObjectNode sent = sent(config, live);
        Optional<SettledObjects.Question> question = hasSettings
                ? Optional.empty()
                : versionOf(config).flatMap(schema -> SettledObjects.Question.of(live, manager, sent, schema));
        if (question.filter(settled::has).isPresent()) {
            return Optional.empty();
        }
        // What the cluster had to settle may be of another resource version.
        AtomicBoolean wasAsked = new AtomicBoolean();
        Preview preview = preview(live, config, sent, manager, () -> {
            wasAsked.set(true);
            return inFull.get();
        });
        if (preview.needsApply()) {
            return Optional.of(preview.reason());
        }
        question.filter(any -> !wasAsked.get()).ifPresent(settled::add);
        return Optional.empty();
    }

    /** @param inFull the live object with nothing hidden, which is asked for only to settle a doubt about its class */
    private Preview preview(
            @Nullable HasMetadata live,
            HasMetadata config,
            ObjectNode sent,
            String manager,
            Supplier<Optional<GenericKubernetesResource>> inFull) {
        Preview preview = handler.preview(live == null ? null : trees.of(live), sent, manager);
        if (live == null || preview.needsApply() || BlindSpots.hasNone(live)) {
            return preview;
        }
        List<String> doubts = versionOf(config)
                .map(version -> blindSpots.in(sent, version, live))
                .orElse(List.of("there is no schema to tell what the class of the live object may hide"));
        if (doubts.isEmpty()) {
            return preview;
        }
        return inFull.get()
                .map(whole -> handler.preview(trees.of(whole), sent, manager))
                .orElseGet(() -> new Preview(
                        List.of(),
                        false,
                        preview.conflicts(),
                        Stream.concat(
                                        preview.diagnostics().stream(),
                                        doubts.stream()
                                                .map(doubt -> Diagnostic.of(Code.NOT_PREVIEWED, doubt)
                                                        .asDoubt()))
                                .toList()));
    }

    /**
     * What the cluster would store, or the conflicts.
     *
     * @param live the object as it was read, with its managedFields, or null if there is none
     * @throws RefusedException if the server would answer with any error but a conflict
     */
    public <T extends HasMetadata> Outcome<T> apply(@Nullable T live, T config, String manager) {
        return apply(live, config, manager, false);
    }

    /**
     * The same for an apply that takes the fields in conflict.
     *
     * @throws RefusedException if the server would answer with an error
     */
    public <T extends HasMetadata> Outcome.Applied<T> forceApply(@Nullable T live, T config, String manager) {
        return (Outcome.Applied<T>) apply(live, config, manager, true);
    }

    /**
     * A manager's fields as a config, with what identifies the object and each item. Applying it changes no content.
     *
     * @throws IllegalArgumentException if the class would add a value of its own, as an {@code int} field does. A
     *     {@code GenericKubernetesResource} never does
     */
    public <T extends HasMetadata> T extract(T live, String manager) {
        ObjectNode owned = owners(live).extract(manager);
        T config = trees.as(live, owned);
        boolean ignoresStatus = versionOf(live).filter(KindVersion::hasStatus).isPresent();
        ObjectNode sent = trees.of(config);
        BlindSpots.firstAddition(owned, ignoresStatus ? sent.without("status") : sent, "")
                .ifPresent(place -> {
                    throw new IllegalArgumentException(
                            live.getClass().getName() + " cannot leave out " + place + ", which " + manager
                                    + " does not own; let it be null, or use a GenericKubernetesResource");
                });
        return config;
    }

    /**
     * Who owns what in a live object.
     *
     * @throws RefusedException if the object does not fit its schema, or its managedFields cannot be read
     */
    public FieldOwners owners(HasMetadata live) {
        return handler.owners(trees.of(live), Subresource.NONE);
    }

    private <T extends HasMetadata> Outcome<T> apply(@Nullable T live, T config, String manager, boolean force) {
        WriteResult result = handler.write(
                live == null ? null : trees.of(live),
                WriteRequest.apply(sent(config, live), manager).force(force));
        if (!(result instanceof WriteResult.Written written)) {
            return new Outcome.Conflicted<>(((WriteResult.Conflicted) result).conflicts());
        }
        T object = trees.as(config, written.object());
        // Before 1.34 a template is stored with "creationTimestamp: null", which fabric8's models drop.
        boolean isSameModel = live != null && BlindSpots.hasNone(live) && object.equals(live);
        return new Outcome.Applied<>(object, written.changed() && !isSameModel, written.warnings());
    }

    /** The body of the request, with the namespace of its URL. */
    private ObjectNode sent(HasMetadata config, @Nullable HasMetadata live) {
        ObjectNode body = trees.of(config);
        Target target = Target.of(body);
        String destination = namespace.destination(target.namespace(), live);
        if (!destination.equals(target.namespace())
                && body.get("metadata") instanceof ObjectNode metadata
                && schemas.find(target.apiVersion(), target.kind())
                        .map(Kind::namespaced)
                        .orElse(true)) {
            metadata.put("namespace", destination);
        }
        return body;
    }

    private Optional<KindVersion> versionOf(HasMetadata object) {
        return schemas.find(object.getApiVersion(), object.getKind())
                .map(kind -> kind.versions().get(object.getApiVersion()));
    }

    /**
     * The namespace of a client.
     *
     * @param isBound whether it sends every object there, as after {@code inNamespace}, and not only one that names none
     */
    private record ClientNamespace(@Nullable String name, boolean isBound) {
        static final ClientNamespace NONE = new ClientNamespace(null, false);

        /** A client does not say whether it is bound, but shows it in the object that it is ready to send. */
        static ClientNamespace of(KubernetesClient client) {
            String name = client.getNamespace();
            if (name == null || name.isEmpty()) {
                return NONE;
            }
            ConfigMap elsewhere = new ConfigMap();
            elsewhere.setMetadata(new ObjectMetaBuilder()
                    .withName("any")
                    .withNamespace("not-" + name)
                    .build());
            return new ClientNamespace(
                    name,
                    name.equals(client.resource(elsewhere).item().getMetadata().getNamespace()));
        }

        /** Where an object goes, given its own namespace or the empty string. */
        String destination(String own, @Nullable HasMetadata live) {
            if (name != null && (isBound || own.isEmpty())) {
                return name;
            }
            return own.isEmpty() && live != null && live.getMetadata() != null
                    ? Objects.toString(live.getMetadata().getNamespace(), "")
                    : own;
        }
    }
}
