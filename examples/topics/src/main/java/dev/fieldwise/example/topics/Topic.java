package dev.fieldwise.example.topics;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.fieldwise.model.plain.Keyed;
import dev.fieldwise.model.plain.Keywords;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A topic. A null is a field that is not set. */
record Topic(
        @JsonProperty(required = true) @Keywords("minimum: 1") @Nullable
        Integer partitions,

        @Keywords("minimum: 1, default: 3") @Nullable Integer replicas,
        @Nullable Map<String, String> config,
        @Keyed("principal") @Nullable List<Acl> acls) {

    record Acl(
            @JsonProperty(required = true) String principal,
            @Nullable Set<Permission> allow) {}

    enum Permission {
        READ,
        WRITE
    }
}
