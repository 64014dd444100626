package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.UnconvertibleException;
import dev.fieldwise.model.internal.check.Place;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives the objects of a view as a cluster would store them, and remembers that for as long as each stays the same. */
final class DefaultedObjects {
    private static final int REMEMBERED = 4096;

    private final Endpoints endpoints;
    private final Map<Target, Entry> entries = new ConcurrentHashMap<>();

    /** Every write asks for all policies, and mostly gets the very same nodes as the one before. */
    private final Map<Target, Listed> lists = new ConcurrentHashMap<>();

    private record Listed(List<JsonNode> given, List<JsonNode> defaulted) {}

    private record Entry(JsonNode given, JsonNode defaulted) {}

    DefaultedObjects(Endpoints endpoints) {
        this.endpoints = endpoints;
    }

    List<JsonNode> ofAll(List<JsonNode> objects, String apiVersion) {
        if (objects.isEmpty()) {
            return objects;
        }
        Target first = Target.of(objects.get(0));
        Target key = new Target(apiVersion, first.kind(), first.namespace(), "");
        Listed known = lists.get(key);
        if (known == null || !known.given.equals(objects)) {
            if (lists.size() >= REMEMBERED) {
                lists.clear();
            }
            known = new Listed(
                    List.copyOf(objects),
                    objects.stream().map(object -> of(object, apiVersion)).toList());
            lists.put(key, known);
        }
        return known.defaulted;
    }

    JsonNode of(JsonNode given, String apiVersion) {
        Target own = Target.of(given);
        Target target = new Target(apiVersion, own.kind(), own.namespace(), own.name());
        Entry entry = entries.get(target);
        if (entry == null || !entry.given.equals(given)) {
            if (entries.size() >= REMEMBERED) {
                entries.clear();
            }
            entry = new Entry(given, defaulted(given, target));
            entries.put(target, entry);
        }
        return entry.defaulted;
    }

    /** One in a version that this handler does not know stays as it is. */
    private JsonNode defaulted(JsonNode given, Target target) {
        try {
            Endpoint endpoint = endpoints.find(target, Subresource.NONE, given, version -> true);
            return endpoint.rules().stored(given, endpoint.version(), Place.root());
        } catch (RefusedException | UnconvertibleException unknown) {
            return given;
        }
    }
}
