package dev.fieldwise.yaml.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.yaml.ConflictMarkers;
import dev.fieldwise.yaml.internal.lines.Sides;
import dev.fieldwise.yaml.internal.lines.Slice;
import java.util.List;
import java.util.Optional;

/** Lists are keyed by {@code name}, except those called {@code args}, whose order matters. */
record ByName(String place) implements Structure {
    static MergedFile merge(String base, String ours, String theirs) {
        return merge(new Sides<>(base, ours, theirs).map(Slice::of));
    }

    static MergedFile merge(Sides<Slice> files) {
        return FileMerge.merge(
                new Copies(new Sides<>("base", "ours", "theirs"), files),
                new ByName(""),
                (document, sides) -> List.of());
    }

    static String marked(MergedFile merged) {
        return merged.marked(ConflictMarkers.USUAL).toString();
    }

    @Override
    public Listing listing() {
        return place.endsWith(".args") ? Listing.UNKEYED : Listing.KEYED;
    }

    @Override
    public Structure member(String name) {
        return new ByName(place + "." + name);
    }

    @Override
    public Structure item(JsonNode item) {
        return new ByName(place + "[" + identity(item).orElse("") + "]");
    }

    @Override
    public Optional<String> subject(JsonNode item) {
        return Optional.ofNullable(item.path("id").textValue());
    }

    @Override
    public Optional<String> identity(JsonNode item) {
        return Optional.ofNullable(item.path("name").textValue());
    }
}
