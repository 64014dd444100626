package dev.fieldwise.handler;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.internal.custom.CustomKind;
import dev.fieldwise.handler.internal.custom.KindHooks;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.strategy.KindRules;
import dev.fieldwise.merge.FieldManager;
import dev.fieldwise.merge.Subject;
import dev.fieldwise.merge.internal.JsonValues;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.types.StoredTypes;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import dev.fieldwise.schema.Schemas;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the endpoint that a request goes to. */
final class Endpoints {
    private final Schemas schemas;
    private final Release release;
    private final StoredTypes types;
    private final Map<String, Shared> byKind = new ConcurrentHashMap<>();
    private final Map<String, KindHooks> hooks;

    Endpoints(Schemas schemas, Map<String, KindHooks> hooks, Release release) {
        this.release = release;
        this.types = release.newTypes();
        this.hooks = hooks;
        this.schemas = schemas;
    }

    Release release() {
        return release;
    }

    Optional<Kind> kind(String apiVersion, String kind) {
        return schemas.find(apiVersion, kind);
    }

    Endpoint find(WriteRequest request, @Nullable JsonNode live) {
        Optional<Diagnostic> ofSize = RequestChecks.checkBody(request.body(), live);
        RequestChecks.checkLimits(request.lastApplied(), Subject.LAST_APPLIED);
        if (!request.verb().isPatch() && !request.body().isObject()) {
            throw new RefusedException(
                    RefusedException.BAD_REQUEST, "expected an object, got " + JsonValues.describe(request.body()));
        }
        Endpoint endpoint = find(
                request.target(live),
                request.subresource(),
                live,
                KindVersion::served,
                request.verb().isApply() ? request.body() : null);
        return ofSize.map(endpoint::telling).orElse(endpoint);
    }

    Endpoint find(Target target, Subresource subresource, @Nullable JsonNode live, Predicate<KindVersion> isUsable) {
        return find(target, subresource, live, isUsable, null);
    }

    /** For an object whose own version may be gone. */
    Endpoint inPreferredVersion(Target target) {
        String version = schemas.find(target.apiVersion(), target.kind())
                .map(kind -> kind.preferredVersion().apiVersion())
                .orElse(target.apiVersion());
        return find(
                new Target(version, target.kind(), target.namespace(), target.name()),
                Subresource.NONE,
                null,
                any -> true);
    }

    private Endpoint find(
            Target target,
            Subresource subresource,
            @Nullable JsonNode live,
            Predicate<KindVersion> isUsable,
            @Nullable JsonNode config) {
        RequestChecks.checkLimits(live, Subject.LIVE);
        if (target.apiVersion().isEmpty() || target.kind().isEmpty()) {
            throw new RefusedException(
                    RefusedException.BAD_REQUEST,
                    "a string is required",
                    target.kind().isEmpty() ? "kind" : "apiVersion");
        }
        Optional<Shared> known =
                schemas.find(target.apiVersion(), target.kind()).map(this::shared);
        KindRules rules =
                known.isPresent() ? known.get().rules(subresource) : rules(FreeFormKind.of(target, subresource, live));
        Kind kind = rules.kind();

        KindVersion version = kind.versions().get(target.apiVersion());
        if (version == null || !isUsable.test(version)) {
            String served = kind.versions().values().stream()
                    .filter(KindVersion::served)
                    .map(KindVersion::apiVersion)
                    .collect(joining(", "));
            throw new RefusedException(
                    RefusedException.NOT_FOUND,
                    kind + " is not served in " + target.apiVersion() + ", only in: " + served,
                    "apiVersion");
        }
        boolean isServed = switch (subresource) {
            case NONE -> true;
            case STATUS -> version.hasStatus();
            case SCALE -> version.scaling() != null;
            default -> release.subresources(kind).contains(subresource.wireName());
        };
        if (!isServed) {
            throw new RefusedException(
                    RefusedException.NOT_FOUND, kind + " has no " + subresource.wireName() + " subresource");
        }
        String namespace = !kind.namespaced() ? "" : target.namespace().isEmpty() ? "default" : target.namespace();
        List<Diagnostic> diagnostics = known.isPresent()
                ? known.get().diagnostics(version)
                : FreeFormKind.diagnostics(kind, live, config, schemas);
        if (live != null
                && mayNeedConverter(kind)
                && !Members.text(live, "apiVersion").equals(target.apiVersion())) {
            diagnostics = Stream.concat(diagnostics.stream(), Stream.of(Endpoint.IN_ANOTHER_VERSION))
                    .toList();
        }
        FieldManager fields =
                known.isPresent() ? known.get().fields(version, subresource) : fields(rules, version, subresource);
        return new Endpoint(release, rules, version, target.inNamespace(namespace), subresource, fields, diagnostics);
    }

    private boolean mayNeedConverter(Kind kind) {
        return !kind.builtIn()
                && kind.conversion() == Kind.Conversion.UNKNOWN
                && hooks.getOrDefault(kind.toString(), KindHooks.NONE).converter() == null;
    }

    /** The stand-in object that a write through {@code scale} is tracked on. */
    Endpoint scaleOf(Endpoint parent) {
        Target target = new Target(
                "autoscaling/v1",
                "Scale",
                parent.target().namespace(),
                parent.target().name());
        Kind kind = schemas.find(target.apiVersion(), target.kind()).orElseThrow();
        Shared shared = shared(kind);
        KindVersion version = requireNonNull(kind.versions().get(target.apiVersion()));
        return new Endpoint(
                release,
                shared.rules,
                version,
                target,
                Subresource.SCALE,
                shared.fields(version, Subresource.SCALE),
                List.of());
    }

    private static FieldManager fields(KindRules rules, KindVersion version, Subresource subresource) {
        return rules.fieldManager(version, subresource == Subresource.STATUS)
                .subresource(subresource.wireName())
                .build();
    }

    /** Schemas that follow a cluster give a new instance when a kind has changed. */
    @SuppressWarnings("ReferenceEquality")
    private Shared shared(Kind kind) {
        Shared shared = byKind.get(kind.toString());
        if (shared == null || shared.kind != kind) {
            shared = new Shared(kind, rules(kind), release);
            byKind.put(kind.toString(), shared);
        }
        return shared;
    }

    private KindRules rules(Kind kind) {
        return kind.builtIn()
                ? release.rules(kind, types)
                : new CustomKind(kind, types, hooks.getOrDefault(kind.toString(), KindHooks.NONE), release.features());
    }

    /** What all requests for one kind have in common. */
    private static final class Shared {
        final Kind kind;
        final KindRules rules;
        final Release release;
        final Map<String, List<Diagnostic>> diagnosticsByVersion = new ConcurrentHashMap<>();
        final Map<Subresource, KindRules> bySubresource = new ConcurrentHashMap<>();
        final Map<List<Object>, FieldManager> fieldManagers = new ConcurrentHashMap<>();

        Shared(Kind kind, KindRules rules, Release release) {
            this.release = release;
            this.kind = kind;
            this.rules = rules;
        }

        List<Diagnostic> diagnostics(KindVersion version) {
            return diagnosticsByVersion.computeIfAbsent(version.apiVersion(), unused -> {
                List<Diagnostic> all = new ArrayList<>(release.diagnostics(kind));
                release.deprecation(kind, version).ifPresent(text -> all.add(Diagnostic.of(Code.DEPRECATED, text)));
                return List.copyOf(all);
            });
        }

        /** A subresource such as {@code resize} has rules of its own. */
        KindRules rules(Subresource subresource) {
            return subresource == Subresource.NONE
                    ? rules
                    : Objects.requireNonNullElse(
                            bySubresource.computeIfAbsent(
                                    subresource,
                                    unused -> rules.through(subresource.wireName())
                                            .orElse(null)),
                            rules);
        }

        FieldManager fields(KindVersion version, Subresource subresource) {
            return fieldManagers.computeIfAbsent(
                    List.of(version.apiVersion(), subresource),
                    unused -> Endpoints.fields(rules(subresource), version, subresource));
        }
    }
}
