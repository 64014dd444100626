package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.server.internal.registry.Propagation;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who owns whom, as far as the watch has shown. It holds only objects that have owners or wait for dependents. */
final class OwnerGraph {
    private final Map<String, Node> byKey = new HashMap<>();
    private final Map<String, Node> waitingByUid = new HashMap<>();
    private final Map<String, Map<String, Node>> dependentsByOwnerUid = new HashMap<>();
    private final Set<String> goneOwners = new HashSet<>();

    record Reference(String apiVersion, String kind, String name, String uid, boolean blocks) {
        static Reference of(JsonNode reference) {
            return new Reference(
                    reference.path("apiVersion").asText(),
                    reference.path("kind").asText(),
                    reference.path("name").asText(),
                    reference.path("uid").asText(),
                    reference.path("blockOwnerDeletion").booleanValue());
        }
    }

    /** @param waitsAs the policy whose finalizer holds it while it is being deleted, or else {@code BACKGROUND} */
    record Node(String key, String uid, String namespace, List<Reference> owners, Propagation waitsAs) {
        static Node of(StoredObject stored) {
            return new Node(
                    stored.key(),
                    stored.uid(),
                    stored.target().namespace(),
                    JsonNodes.values(stored.object().at("/metadata/ownerReferences"))
                            .map(Reference::of)
                            .toList(),
                    Propagation.askedBy(stored.object())
                            .filter(policy -> stored.isBeingDeleted())
                            .orElse(Propagation.BACKGROUND));
        }

        boolean waits() {
            return waitsAs != Propagation.BACKGROUND;
        }

        /** A reference does not reach into another namespace. */
        boolean blocks(Node owner) {
            return (owner.namespace.isEmpty() || owner.namespace.equals(namespace))
                    && owners.stream().anyMatch(reference -> reference.blocks && reference.uid.equals(owner.uid));
        }
    }

    Optional<Node> get(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    Collection<Node> nodes() {
        return byKey.values();
    }

    void put(Node node) {
        Optional<Node> old = unlink(node.key);
        if (node.waits() || !node.owners.isEmpty()) {
            byKey.put(node.key, node);
        }
        if (node.waits()) {
            waitingByUid.put(node.uid, node);
        }
        node.owners.forEach(owner -> dependentsByOwnerUid
                .computeIfAbsent(owner.uid, uid -> new LinkedHashMap<>())
                .put(node.key, node));
        old.ifPresent(this::forgetOwnersOf);
    }

    void remove(Node node) {
        unlink(node.key).ifPresent(this::forgetOwnersOf);
        if (dependentsByOwnerUid.containsKey(node.uid)) {
            goneOwners.add(node.uid);
        }
    }

    /** Whether the watch has shown an owner being removed. */
    boolean sawGo(Reference owner) {
        return goneOwners.contains(owner.uid);
    }

    Stream<Node> dependentsOf(Node owner) {
        return dependentsByOwnerUid.getOrDefault(owner.uid, Map.of()).values().stream();
    }

    Stream<Node> waitingOwnersOf(Node dependent) {
        return dependent.owners.stream().flatMap(owner -> Stream.ofNullable(waitingByUid.get(owner.uid)));
    }

    /** Whether a dependent blocks it. One that waits for it in turn does not, or a cycle would never go. */
    boolean isBlocked(Node owner) {
        Set<String> waitForIt = new HashSet<>();
        Deque<Node> unvisited = new ArrayDeque<>(List.of(owner));
        while (!unvisited.isEmpty()) {
            Node node = unvisited.remove();
            waitingOwnersOf(node)
                    .filter(above ->
                            above.waitsAs == Propagation.FOREGROUND && node.blocks(above) && waitForIt.add(above.uid))
                    .forEach(unvisited::add);
        }
        return dependentsOf(owner).anyMatch(dependent -> dependent.blocks(owner) && !waitForIt.contains(dependent.uid));
    }

    private Optional<Node> unlink(String key) {
        Optional<Node> old = Optional.ofNullable(byKey.remove(key));
        old.ifPresent(node -> {
            waitingByUid.remove(node.uid);
            node.owners.forEach(owner -> dependentsByOwnerUid.computeIfPresent(owner.uid, (uid, dependents) -> {
                dependents.remove(key);
                return dependents.isEmpty() ? null : dependents;
            }));
        });
        return old;
    }

    private void forgetOwnersOf(Node former) {
        former.owners.stream()
                .map(Reference::uid)
                .filter(uid -> !dependentsByOwnerUid.containsKey(uid))
                .forEach(goneOwners::remove);
    }
}
