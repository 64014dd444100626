package dev.fieldwise.server.internal.controllers;

import dev.fieldwise.kinds.internal.strategy.Trait;
import dev.fieldwise.server.internal.controllers.OwnerGraph.Node;
import dev.fieldwise.server.internal.controllers.OwnerGraph.Reference;
import dev.fieldwise.server.internal.registry.Propagation;
import dev.fieldwise.server.internal.registry.Resource;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Deletes objects whose owners are all gone, and carries out foreground and orphan deletions. The graph says only where to look. That
 * an owner is gone is read from the store after the dependent was, and the dependent is deleted only if it is still as it was read.
 */
final class GarbageCollector implements Controller {
    private final LocalClient client;
    private final OwnerGraph graph = new OwnerGraph();

    private enum Owner {
        PRESENT,
        /** It is being deleted in the foreground. */
        WAITING,
        GONE,
        /** Its kind is not served, or it is namespaced and the dependent is not. */
        UNKNOWN
    }

    GarbageCollector(LocalClient client) {
        this.client = client;
    }

    @Override
    public void changed(StoredObject object, Consumer<String> enqueue) {
        if (object.isOf("apiextensions.k8s.io/v1", "CustomResourceDefinition")) {
            String kind = object.object().at("/spec/names/kind").asText();
            graph.nodes().stream()
                    .filter(node -> node.owners().stream()
                            .anyMatch(owner -> owner.kind().equals(kind)))
                    .forEach(node -> enqueue.accept(node.key()));
        }
        Node node = Node.of(object);
        Optional<Node> old = graph.get(object.key());
        if (client.traitsOf(object).has(Trait.NEVER_COLLECTED) || old.equals(Optional.of(node))) {
            return;
        }
        graph.put(node);
        if (node.waits()) {
            graph.dependentsOf(node).forEach(dependent -> enqueue.accept(dependent.key()));
        }
        graph.get(node.key()).ifPresent(held -> enqueue.accept(held.key()));
        Stream.concat(old.stream(), Stream.of(node))
                .flatMap(graph::waitingOwnersOf)
                .forEach(owner -> enqueue.accept(owner.key()));
    }

    @Override
    public void removed(StoredObject object, Consumer<String> enqueue) {
        Node node = Node.of(object);
        graph.remove(node);
        Stream.concat(graph.dependentsOf(node), graph.waitingOwnersOf(node))
                .forEach(other -> enqueue.accept(other.key()));
    }

    @Override
    public void reconcile(StoredObject object) {
        Node node = Node.of(object);
        if (node.waitsAs() == Propagation.ORPHAN) {
            graph.dependentsOf(node)
                    .forEach(dependent -> client.get(dependent.key())
                            .filter(stored -> !stored.key().equals(node.key()))
                            .ifPresent(stored ->
                                    dropOwners(stored, owner -> owner.uid().equals(node.uid()))));
            client.removeFinalizer(object, Propagation.ORPHAN.finalizer());
        } else if (node.waitsAs() == Propagation.FOREGROUND) {
            if (!graph.isBlocked(node)) {
                client.removeFinalizer(object, Propagation.FOREGROUND.finalizer());
            }
        } else if (!object.isBeingDeleted() && !node.owners().isEmpty()) {
            collect(object, node);
        }
    }

    private void collect(StoredObject object, Node node) {
        Map<Reference, Owner> owners = new HashMap<>();
        node.owners().forEach(owner -> owners.put(owner, lookUp(owner, node.namespace())));
        if (owners.containsValue(Owner.UNKNOWN)) {
            return;
        }
        if (owners.containsValue(Owner.PRESENT)) {
            dropOwners(object, owner -> owners.get(owner) != Owner.PRESENT);
        } else if (owners.containsValue(Owner.WAITING)
                && graph.dependentsOf(node).findAny().isPresent()) {
            client.delete(object, Propagation.FOREGROUND);
        } else {
            client.delete(object, Propagation.askedBy(object.object()).orElse(Propagation.BACKGROUND));
        }
    }

    private Owner lookUp(Reference owner, String namespace) {
        Resource resource =
                client.resources().findKind(owner.apiVersion(), owner.kind()).orElse(null);
        if (resource == null) {
            // A CRD goes right after its last object, and the kind is then unknown.
            return graph.sawGo(owner) ? Owner.GONE : Owner.UNKNOWN;
        }
        Owner found = lookUp(resource, owner, namespace);
        if (found != Owner.GONE || graph.sawGo(owner)) {
            return found;
        }
        return client.resources()
                .findAll(owner.apiVersion(), owner.kind())
                .map(each -> lookUp(each, owner, namespace))
                .filter(state -> state != Owner.GONE)
                .findFirst()
                .orElse(Owner.GONE);
    }

    private Owner lookUp(Resource resource, Reference owner, String namespace) {
        if (resource.kind().namespaced() && namespace.isEmpty()) {
            return Owner.UNKNOWN;
        }
        return client.get(resource.at(namespace, owner.name()).key())
                .filter(found -> found.uid().equals(owner.uid()))
                .map(found -> Node.of(found).waitsAs() == Propagation.FOREGROUND ? Owner.WAITING : Owner.PRESENT)
                .orElse(Owner.GONE);
    }

    private void dropOwners(StoredObject dependent, Predicate<Reference> isDropped) {
        Set<String> uids = Node.of(dependent).owners().stream()
                .filter(isDropped)
                .map(Reference::uid)
                .collect(Collectors.toSet());
        if (!uids.isEmpty()) {
            client.dropOwners(dependent, uids);
        }
    }
}
