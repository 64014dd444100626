package dev.fieldwise.server.internal.protobuf;

import dev.fieldwise.kinds.internal.release.Release;
import dev.fieldwise.merge.internal.JsonLines;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The messages of a release, read on first use. A row of its table is a message, or a kind with the name of its message. */
final class Messages {
    private final Release release;
    private final Map<String, Message> byName = new ConcurrentHashMap<>();
    private @Nullable JsonLines table;

    Messages(Release release) {
        this.release = release;
    }

    /** Options, {@code Status} and the like are the same in every group. */
    Optional<Message> ofKind(String apiVersion, String kind) {
        JsonLines rows = table();
        String name = rows.get("kind:" + apiVersion + "/" + kind)
                .asText(rows.get("kind:*/" + kind).asText());
        return name.isEmpty() ? Optional.empty() : Optional.of(named(name));
    }

    /** {@code computeIfAbsent} would not let one message load another. */
    Message named(String name) {
        Message known = byName.get(name);
        if (known == null) {
            known = new Message(name, table().get(name), this);
            byName.put(name, known);
        }
        return known;
    }

    private synchronized JsonLines table() {
        if (table == null) {
            table = release.readProtobuf();
        }
        return table;
    }
}
