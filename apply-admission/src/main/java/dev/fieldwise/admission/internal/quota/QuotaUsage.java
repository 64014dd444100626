package dev.fieldwise.admission.internal.quota;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.kinds.internal.common.ResourceLists;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.model.internal.types.Quantity;
import dev.fieldwise.schema.Kind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What an object counts for in a quota.
 *
 * @param resource the plural of its kind, with a dot and the group if it has one, as in {@code jobs.batch}
 */
public record QuotaUsage(String resource, JsonNode object) {
    static final String PODS = "pods";
    static final String CLAIMS = "persistentvolumeclaims";
    static final String SERVICES = "services";
    static final String DEVICE_CLAIMS = "resourceclaims.resource.k8s.io";

    private static final String OF_STORAGE_CLASS = ".storageclass.storage.k8s.io/";
    private static final String DEVICES = ".deviceclass.resource.k8s.io/devices";
    private static final Set<String> COUNTED_BY_BARE_NAME =
            Set.of("configmaps", "replicationcontrollers", "resourcequotas", "secrets", SERVICES, CLAIMS);
    private static final Pattern OF_PODS = Pattern.compile(
            "pods|(requests\\.|limits\\.)?(cpu|memory|ephemeral-storage)|(requests\\.)?hugepages-.*|requests\\.(?!.*kubernetes\\.io/).*/.*");

    /** A request for all devices counts as the most that a claim can get. */
    private static final int MOST_DEVICES = 32;

    private static final Quantity ONE = Quantity.of(1);

    public static String resourceOf(Kind kind) {
        return kind.group().isEmpty() ? kind.plural() : kind.plural() + "." + kind.group();
    }

    /** Whether objects of a resource have a part in one of a quota's names, such as {@code requests.cpu}. */
    public static boolean counts(String resource, String name) {
        if (name.startsWith("count/")) {
            return name.equals("count/" + resource)
                    && !resource.equals("events")
                    && !resource.equals("events.events.k8s.io");
        }
        return switch (resource) {
            case PODS -> OF_PODS.matcher(name).matches();
            case SERVICES ->
                List.of(SERVICES, "services.nodeports", "services.loadbalancers")
                        .contains(name);
            case CLAIMS ->
                Stream.of(CLAIMS, "requests.storage")
                        .anyMatch(each -> name.equals(each) || name.endsWith(OF_STORAGE_CLASS + each));
            case DEVICE_CLAIMS -> name.endsWith(DEVICES);
            default -> name.equals(resource) && COUNTED_BY_BARE_NAME.contains(name);
        };
    }

    /** By name. It is empty for a missing node, and for an object outside the quota's scopes. */
    public Map<String, Quantity> in(JsonNode quota) {
        Map<String, Quantity> usage = new TreeMap<>();
        if (object.isMissingNode() || !Scopes.include(quota.path("spec"), resource, object)) {
            return usage;
        }
        usage.put("count/" + resource, ONE);
        if (COUNTED_BY_BARE_NAME.contains(resource)) {
            usage.put(resource, ONE);
        }
        switch (resource) {
            case PODS -> addPod(usage);
            case SERVICES -> addService(usage);
            case CLAIMS -> addClaim(usage);
            case DEVICE_CLAIMS -> addDevices(usage);
            default -> {}
        }
        usage.keySet().removeIf(name -> !counts(resource, name));
        return usage;
    }

    private void addPod(Map<String, Quantity> usage) {
        if (List.of("Succeeded", "Failed").contains(object.at("/status/phase").asText())) {
            return;
        }
        JsonNode spec = object.path("spec");
        Map<String, Quantity> requests = ResourceLists.ofPod(spec, "requests");
        Map<String, Quantity> limits = ResourceLists.ofPod(spec, "limits");
        ResourceLists.parse(spec.path("overhead")).forEach((name, overhead) -> {
            requests.merge(name, overhead, Quantity::plus);
            limits.computeIfPresent(name, (same, limit) -> limit.value().signum() == 0 ? limit : limit.plus(overhead));
        });
        usage.put(PODS, ONE);
        usage.putAll(requests);
        requests.forEach((name, amount) -> usage.put("requests." + name, amount));
        limits.forEach((name, amount) -> usage.put("limits." + name, amount));
    }

    private void addService(Map<String, Quantity> usage) {
        JsonNode spec = object.path("spec");
        boolean isBalanced = Members.text(spec, "type").equals("LoadBalancer");
        if (isBalanced) {
            usage.put("services.loadbalancers", ONE);
        }
        if (isBalanced || Members.text(spec, "type").equals("NodePort")) {
            boolean allocates =
                    !isBalanced || spec.path("allocateLoadBalancerNodePorts").asBoolean(true);
            usage.put(
                    "services.nodeports",
                    Quantity.of(JsonNodes.values(spec.path("ports"))
                            .filter(port -> allocates || port.has("nodePort"))
                            .count()));
        }
    }

    private void addClaim(Map<String, Quantity> usage) {
        JsonNode annotated = object.at("/metadata/annotations").path("volume.beta.kubernetes.io/storage-class");
        String prefix = annotated.asText(object.at("/spec/storageClassName").asText());
        BigDecimal bytes = BigDecimal.ZERO;
        // A volume that has grown does not shrink with its request.
        for (String list : List.of("/spec/resources/requests", "/status/allocatedResources")) {
            Quantity size = ResourceLists.parse(object.at(list)).get("storage");
            if (size != null && size.value().compareTo(bytes) > 0) {
                bytes = size.value().setScale(0, RoundingMode.UP);
                usage.put("requests.storage", new Quantity(bytes, size.notation()));
            }
        }
        for (String name : List.of(CLAIMS, "requests.storage")) {
            if (!prefix.isEmpty() && usage.containsKey(name)) {
                usage.put(prefix + OF_STORAGE_CLASS + name, usage.get(name));
            }
        }
    }

    /** Of a request's alternatives, the largest in each class counts. */
    private void addDevices(Map<String, Quantity> usage) {
        for (JsonNode request : object.at("/spec/devices/requests")) {
            Map<String, Long> most = new HashMap<>();
            for (JsonNode wish : request.has("firstAvailable")
                    ? request.path("firstAvailable")
                    : List.of(request.has("exactly") ? request.path("exactly") : request)) {
                long count = Members.text(wish, "allocationMode").equals("All")
                        ? MOST_DEVICES
                        : wish.path("count").asLong();
                most.merge(Members.text(wish, "deviceClassName") + DEVICES, count, Math::max);
            }
            most.forEach((name, count) -> usage.merge(name, Quantity.of(count), Quantity::plus));
        }
    }
}
