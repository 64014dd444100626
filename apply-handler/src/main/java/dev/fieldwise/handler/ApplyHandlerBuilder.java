package dev.fieldwise.handler;

import dev.fieldwise.handler.internal.custom.KindHooks;
import dev.fieldwise.kinds.ClusterView;
import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.kinds.internal.strategy.ClusterFacts;
import dev.fieldwise.kinds.internal.strategy.FeatureGate;
import dev.fieldwise.merge.VersionConverter;
import dev.fieldwise.model.internal.formats.Cidr;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Adds a server's own code to an {@link ApplyHandler}. Unlike what it builds, it is not thread-safe. */
public final class ApplyHandlerBuilder {
    private final Schemas schemas;
    private final ReleaseNumber release;
    private final List<AdmissionPlugin> plugins = new ArrayList<>();
    private final Map<String, KindHooks> hooks = new HashMap<>();
    private final Set<FeatureGate> flippedGates = EnumSet.noneOf(FeatureGate.class);
    private boolean recordMutations;
    private boolean warnOnly;
    private boolean isIpv4Only;
    private @Nullable Cidr serviceRange;
    private ClusterView cluster = ClusterView.UNKNOWN;

    ApplyHandlerBuilder(Schemas schemas) {
        this.schemas = schemas;
        this.release = ReleaseNumber.parse(schemas.kubernetesRelease());
    }

    /** Adds a plugin. All mutating ones run before all validating ones, and each sort in the order of adding. */
    public ApplyHandlerBuilder admission(AdmissionPlugin plugin) {
        plugins.add(plugin);
        return this;
    }

    /**
     * Has each mutating plugin own what it changes, under its name. No apply conflicts with a plugin. Without this, what
     * plugins add is unowned, as in Kubernetes.
     */
    public ApplyHandlerBuilder recordMutations() {
        recordMutations = true;
        return this;
    }

    /**
     * Sets how a custom kind passes between its versions. Without one, only {@code apiVersion} changes. But a kind whose CRD
     * names a webhook is then not converted at all, and one with no CRD only where that loses no field.
     */
    public ApplyHandlerBuilder converter(String group, String kind, VersionConverter converter) {
        return change(group, kind, old -> new KindHooks(converter, old.allDefaults(), old.companionDefaults()));
    }

    /** Sets the defaults of a custom kind that its schema cannot express. */
    public ApplyHandlerBuilder defaulter(String group, String kind, Defaulter defaulter) {
        return change(
                group,
                kind,
                old -> new KindHooks(
                        old.converter(),
                        object -> defaulter.fill(object, Defaulter.Mode.EVERYTHING),
                        object -> defaulter.fill(object, Defaulter.Mode.COMPANIONS)));
    }

    /**
     * Sets a feature gate as kube-apiserver's {@code --feature-gates} does, such as {@code ImageVolume}. The fields of a
     * feature that is off are dropped.
     *
     * @throws IllegalArgumentException if the release lacks the gate or has locked it, or if Fieldwise does not follow it
     */
    public ApplyHandlerBuilder featureGate(String name, boolean enabled) {
        FeatureGate gate = FeatureGate.toSet(name, enabled, release);
        if (enabled == gate.isOnIn(release)) {
            flippedGates.remove(gate);
        } else {
            flippedGates.add(gate);
        }
        return this;
    }

    /**
     * Lets through what breaks a built-in kind's own rules, with a warning in the result, for a cluster that allows more than
     * its release does. Wrong types, bad metadata and breaches of a CRD's schema are still refused.
     */
    public ApplyHandlerBuilder validationAsWarnings() {
        warnOnly = true;
        return this;
    }

    /** Refuses a Service that needs IPv6, as a stock cluster does. Without this it passes, with a warning. */
    public ApplyHandlerBuilder ipv4Only() {
        isIpv4Only = true;
        return this;
    }

    /**
     * Refuses a Service that asks for an IPv4 cluster IP outside this range, or for a node port outside 30000 to 32767. Without this it
     * passes, with a warning if it would not fit a stock cluster.
     *
     * @param cidr such as {@code 10.96.0.0/12}
     * @throws IllegalArgumentException if it is no IPv4 range
     */
    public ApplyHandlerBuilder serviceRange(String cidr) {
        serviceRange = Cidr.parse(cidr)
                .filter(range -> range.address().isIpv4())
                .orElseThrow(() -> new IllegalArgumentException(cidr + " is no IPv4 range, such as 10.96.0.0/12"));
        return this;
    }

    /**
     * Sets the cluster's other objects. Each write then goes through the admission that reads them, which the module
     * {@code apply-admission} has: Pod Security, LimitRanges, quotas, classes and policies. A rule that needs an object which is
     * not known refuses nothing, and says so.
     */
    public ApplyHandlerBuilder cluster(ClusterView view) {
        cluster = view;
        return this;
    }

    /** In place of a {@linkplain #cluster view}, gives the labels that decide on a ResourceClaim's {@code adminAccess}. The function must be thread-safe. */
    public ApplyHandlerBuilder namespaceLabels(Function<String, Map<String, String>> byName) {
        return cluster(new NamespaceLabels(byName));
    }

    /** The handler. Later calls on this builder do not change it. */
    public ApplyHandler build() {
        ClusterFacts facts =
                new ClusterFacts(new Features(release, Set.copyOf(flippedGates)), isIpv4Only, serviceRange);
        Endpoints endpoints =
                new Endpoints(schemas, Map.copyOf(hooks), Release.of(schemas).on(facts));
        return new ApplyHandler(
                endpoints,
                new Admission(
                        new ClusterAdmission(cluster, endpoints), List.copyOf(plugins), recordMutations, warnOnly),
                Clock.systemUTC());
    }

    private ApplyHandlerBuilder change(String group, String name, UnaryOperator<KindHooks> change) {
        // A kind that the schemas lack may yet come to a server, as a CRD.
        if (schemas.find(group + "/", name).filter(Kind::builtIn).isPresent()) {
            throw new IllegalArgumentException(name + " is a built-in kind, and only a custom kind takes this hook");
        }
        String kind = name + "." + group;
        hooks.put(kind, change.apply(hooks.getOrDefault(kind, KindHooks.NONE)));
        return this;
    }
}
