package dev.fieldwise.manifests;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What was read of a cluster for its admission, such as policies and quotas. An id with no name stands for all objects of its
 * kind in its namespace, or with no namespace either in the whole cluster.
 *
 * @param read what was read whole, so that an object of it which is not here does not exist
 * @param unread why something was not, as a clause such as {@code this account may not read}
 */
public record AdmissionObjects(List<JsonNode> objects, Set<ObjectId> read, Map<ObjectId, String> unread) {
    /** Why a snapshot lacks what holds credentials. */
    public static final String LEFT_OUT = "a snapshot without --include-secrets leaves out";

    /** Copies the collections, and keeps their order. */
    public AdmissionObjects {
        objects = List.copyOf(objects);
        read = Collections.unmodifiableSet(new LinkedHashSet<>(read));
        unread = Collections.unmodifiableMap(new LinkedHashMap<>(unread));
    }
}
