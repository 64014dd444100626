package dev.fieldwise.yaml.internal.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Maps are granular, and lists are keyed by {@code name}, except those called {@code args}, which are atomic. */
record ByName(String place) implements Structure {
    static FileMerge.Result merge(String base, String ours, String theirs) {
        return FileMerge.merge(base.getBytes(UTF_8), ours.getBytes(UTF_8), theirs.getBytes(UTF_8), new ByName(""));
    }

    @Override
    public boolean isGranular(JsonNode value) {
        return value.isContainerNode() && !place.endsWith(".args");
    }

    @Override
    public Structure member(String name) {
        return new ByName(place + "." + name);
    }

    @Override
    public Structure item(JsonNode item) {
        return new ByName(place
                + identity(item)
                        .filter(name -> !name.isEmpty())
                        .map(name -> "[" + name + "]")
                        .orElse(""));
    }

    @Override
    public Optional<String> identity(JsonNode item) {
        return Optional.ofNullable(item.path("name").asText(place.isEmpty() && item.isObject() ? "" : null))
                .filter(name -> !place.endsWith(".args"));
    }
}
