package dev.fieldwise.kinds.internal.common;

import dev.fieldwise.model.internal.formats.Format;
import dev.fieldwise.model.internal.formats.Names;
import dev.fieldwise.model.internal.rules.Field;
import java.util.Set;

/** The names of compute resources, and the amounts that each may have. */
public final class ResourceNames {
    private static final Set<String> AMOUNTS = Set.of(
            "cpu",
            "memory",
            "ephemeral-storage",
            "requests.cpu",
            "requests.memory",
            "requests.ephemeral-storage",
            "requests.storage",
            "limits.cpu",
            "limits.memory",
            "limits.ephemeral-storage");

    private static final Set<String> COUNTS = Set.of(
            "pods",
            "resourcequotas",
            "services",
            "replicationcontrollers",
            "secrets",
            "configmaps",
            "persistentvolumeclaims",
            "services.nodeports",
            "services.loadbalancers");

    /** Any resource that Kubernetes knows, or one with a domain. */
    public static final Format ANY = new Format(
            "a standard resource, or one with a domain such as example.com/gpu",
            name -> Names.QUALIFIED_NAME.allows(name)
                    && (name.contains("/") || name.equals("storage") || isStandardForQuota(name)));

    public static final Format OF_QUOTA = new Format(
            "a standard resource such as requests.cpu or pods, or one with a prefix such as count/jobs.batch",
            name -> ANY.allows(name) && !name.equals("storage"));

    public static final Format OF_CONTAINER = new Format(
            "cpu, memory, ephemeral-storage, hugepages-<size>, or a resource with a domain such as example.com/gpu",
            name -> name.equals("cpu")
                    || name.equals("memory")
                    || name.equals("ephemeral-storage")
                    || (Names.QUALIFIED_NAME.allows(name)
                            && (isHugePages(name) || name.contains("kubernetes.io/") || isExtended(name))));

    private ResourceNames() {}

    public static boolean isHugePages(String name) {
        return name.startsWith("hugepages-");
    }

    /** Whether it is one of the resources that a quota may name with no domain. */
    public static boolean isStandardForQuota(String name) {
        return AMOUNTS.contains(name)
                || COUNTS.contains(name)
                || isHugePages(name)
                || name.startsWith("requests.hugepages-");
    }

    /** Whether a container may request less of it than its limit. */
    public static boolean allowsOvercommit(String name) {
        return (!name.contains("/") || name.contains("kubernetes.io/")) && !isHugePages(name);
    }

    /** Whether it belongs to another domain than Kubernetes'. A quota must be able to name its requests. */
    public static boolean isExtended(String name) {
        return name.contains("/")
                && !name.contains("kubernetes.io/")
                && !name.startsWith("requests.")
                && Names.QUALIFIED_NAME.allows("requests." + name);
    }

    /** Checks an entry of a list of resources. What is counted comes in whole numbers. */
    public static Field validateAmount(Field entry) {
        boolean isCounted = COUNTS.contains(entry.name()) || isExtended(entry.name());
        return entry.atLeast(0)
                .must(!isCounted || entry.amount().stripTrailingZeros().scale() <= 0, "must be a whole number");
    }
}
