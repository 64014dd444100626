package dev.fieldwise.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a field manager was built with. */
record Setup(Versions versions, boolean dropUnknownVersions, String subresource, ObjectNode emptyObject, Clock clock) {
    /** The live object, or the empty one if there is none, in a version that it is known to fit. */
    ObjectNode startingPoint(@Nullable JsonNode live, String version) {
        return versions.fitted(
                live == null ? emptyObject : versions.envelope().content(live, Subject.LIVE), version, Subject.LIVE);
    }

    /** The paths in {@code current} are known to follow the schema, and need no checking against it. */
    Ownership ownership(List<ManagedEntry> stored, FieldSet current) {
        Ownership ownership = new Ownership(stored, current, versions);
        for (ManagedEntry entry : stored) {
            String version = entry.owner().apiVersion();
            if (!versions.isGone(version)) {
                continue;
            }
            if (!dropUnknownVersions) {
                String problem =
                        "the entry of " + entry.owner() + " is in " + version + ", a version that the kind lacks";
                throw new InvalidObjectException(Subject.LIVE, ManagedFields.PATH, problem);
            }
            ownership.remove(entry.owner());
        }
        return ownership;
    }

    Setup withClock(Clock other) {
        return new Setup(versions, dropUnknownVersions, subresource, emptyObject, other);
    }

    Owner owner(String manager, Owner.Operation operation, String version) {
        return new Owner(manager, operation, version, subresource);
    }

    Instant now() {
        return Instant.ofEpochSecond(clock.instant().getEpochSecond());
    }
}
