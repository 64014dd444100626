package dev.fieldwise.fabric8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import dev.fieldwise.schema.model.InvalidSchemaException;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The kinds in a cluster's OpenAPI documents. A group loads with all its versions, since an object's owners may use any. */
final class ClusterKinds {
    private static final String INDEX = "/openapi/v3";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern HASH = Pattern.compile("\\?hash=\\w+$");

    private final Function<String, @Nullable String> get;
    private final Schemas bundled;
    private final Duration maxAge;
    private final LongSupplier nanoTime;
    private final Map<String, Group> groups = new ConcurrentHashMap<>();

    /** The function gives the body at a path of the cluster, or null for a 404. */
    ClusterKinds(Function<String, @Nullable String> get, Schemas bundled, Duration maxAge, LongSupplier nanoTime) {
        this.bundled = bundled;
        this.get = get;
        this.maxAge = maxAge;
        this.nanoTime = nanoTime;
    }

    Schemas schemas() {
        return Schemas.lookedUp(this::find).withKubernetesRelease(bundled.requestedRelease());
    }

    private Optional<Kind> find(String group, String name) {
        return groups.computeIfAbsent(group, Group::new).find(name);
    }

    private String fetch(String path) {
        String body;
        try {
            body = get.apply(path);
        } catch (KubernetesClientException e) {
            throw new UnavailableException(
                    path,
                    switch (e.getCode()) {
                        case 403 -> "it is forbidden; allow get on the nonResourceURLs /openapi/*";
                        case -1, 0 -> "the request failed";
                        default -> "the answer is " + e.getCode();
                    },
                    e);
        }
        if (body == null) {
            throw new UnavailableException(path, "it is not found", null);
        }
        return body;
    }

    private static JsonNode parse(String path, String body) {
        try {
            return JSON.readTree(body);
        } catch (JsonProcessingException e) {
            throw new UnavailableException(path, "the answer is not JSON", e);
        }
    }

    private final class Group {
        private final String group;
        private List<String> revision = List.of();
        private Schemas schemas = bundled;
        private OptionalLong checkedAt = OptionalLong.empty();

        Group(String group) {
            this.group = group;
        }

        synchronized Optional<Kind> find(String name) {
            long now = nanoTime.getAsLong();
            if (checkedAt.isEmpty()
                    || Duration.ofNanos(now - checkedAt.getAsLong()).compareTo(maxAge) >= 0
                    || schemas.find(group + "/", name).isEmpty()) {
                refresh();
                checkedAt = OptionalLong.of(now);
            }
            return schemas.find(group + "/", name);
        }

        private void refresh() {
            List<String> paths = publishedPaths();
            // A document's hash changes with its content. Without one, only the content tells.
            boolean isHashed = paths.stream().allMatch(HASH.asPredicate());
            List<String> published = isHashed
                    ? paths
                    : paths.stream().map(ClusterKinds.this::fetch).toList();
            if (published.equals(revision)) {
                return;
            }
            Schemas loaded = bundled;
            for (int index = 0; index < paths.size(); index++) {
                String path = paths.get(index);
                try {
                    loaded = loaded.with(parse(path, isHashed ? fetch(path) : published.get(index)));
                } catch (InvalidSchemaException e) {
                    throw new UnavailableException(path, e.getMessage(), e);
                }
            }
            schemas = loaded;
            revision = published;
        }

        /** Only the hash is taken from a published URL, so no answer can send the client elsewhere. */
        private List<String> publishedPaths() {
            JsonNode index = parse(INDEX, fetch(INDEX)).path("paths");
            if (!index.isObject()) {
                throw new UnavailableException(INDEX, "the answer lists no paths", null);
            }
            Pattern ofGroup = Pattern.compile(Pattern.quote(group.isEmpty() ? "api" : "apis/" + group) + "/[\\w-]+");
            return index.properties().stream()
                    .filter(entry -> ofGroup.matcher(entry.getKey()).matches())
                    .map(entry -> {
                        Matcher hash = HASH.matcher(
                                entry.getValue().path("serverRelativeURL").asText());
                        return INDEX + "/" + entry.getKey() + (hash.find() ? hash.group() : "");
                    })
                    .sorted()
                    .toList();
        }
    }

    /** Its message is ours, and so is fit for a log. */
    static final class UnavailableException extends KubernetesClientException {
        UnavailableException(String path, @Nullable String why, @Nullable Throwable cause) {
            super("cannot read the cluster's schemas at " + HASH.matcher(path).replaceFirst("") + ": " + why, cause);
        }
    }
}
