package dev.fieldwise.fabric8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.schema.KindVersion;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The stored objects that were found to need no apply. While its resource version, the config and the schema stay, so does that answer. */
final class SettledObjects {
    private static final int MOST = 20_000;

    private final Map<String, SoftReference<Question>> byUid = new ConcurrentHashMap<>();

    record Question(String uid, String resourceVersion, String manager, JsonNode config, KindVersion schema) {
        /** It is empty for an object that no server gave. */
        static Optional<Question> of(HasMetadata live, String manager, JsonNode config, KindVersion schema) {
            return Optional.ofNullable(live.getMetadata())
                    .filter(metadata -> metadata.getUid() != null && metadata.getResourceVersion() != null)
                    .map(metadata ->
                            new Question(metadata.getUid(), metadata.getResourceVersion(), manager, config, schema));
        }
    }

    /** A schema that has been read again counts as another. */
    @SuppressWarnings("ReferenceEquality")
    boolean has(Question asked) {
        SoftReference<Question> reference = byUid.get(asked.uid);
        Question known = reference == null ? null : reference.get();
        return known != null
                && known.resourceVersion.equals(asked.resourceVersion)
                && known.manager.equals(asked.manager)
                && known.schema == asked.schema
                && known.config.equals(asked.config);
    }

    void add(Question settled) {
        if (byUid.size() >= MOST) {
            byUid.clear();
        }
        byUid.put(settled.uid, new SoftReference<>(settled));
    }
}
