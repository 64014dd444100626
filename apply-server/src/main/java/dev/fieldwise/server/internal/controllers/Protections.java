package dev.fieldwise.server.internal.controllers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.internal.JsonNodes;
import dev.fieldwise.model.internal.check.Members;
import dev.fieldwise.server.internal.registry.Address;
import dev.fieldwise.server.internal.registry.Finalizers;
import dev.fieldwise.server.internal.storage.StoredObject;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Takes the protection finalizer off a claim, a volume or a class of volume attributes that is being deleted, once nothing uses it. */
final class Protections implements Controller {
    private static final String CLAIM = "PersistentVolumeClaim";
    private static final String VOLUME = "PersistentVolume";
    private static final String CLASS = "VolumeAttributesClass";
    private static final Map<String, String> FINALIZERS = Map.of(
            CLAIM,
            "kubernetes.io/pvc-protection",
            VOLUME,
            "kubernetes.io/pv-protection",
            CLASS,
            "kubernetes.io/vac-protection");

    private final LocalClient client;
    private final Set<String> held = new LinkedHashSet<>();

    Protections(LocalClient client) {
        this.client = client;
    }

    @Override
    public void changed(StoredObject object, Consumer<String> enqueue) {
        removed(object, enqueue);
        if (finalizerOf(object).isPresent()) {
            held.add(object.key());
            enqueue.accept(object.key());
        }
    }

    /** Few are held at a time, so all are looked at again when anything changes that could use one. */
    @Override
    public void removed(StoredObject object, Consumer<String> enqueue) {
        held.remove(object.key());
        if (object.isOf("v1", "Pod") || object.isOf("v1", CLAIM) || object.isOf("v1", VOLUME)) {
            held.forEach(enqueue);
        }
    }

    @Override
    public void reconcile(StoredObject object) {
        finalizerOf(object)
                .filter(any -> !isUsed(object))
                .ifPresent(finalizer -> client.removeFinalizer(object, finalizer));
    }

    private static Optional<String> finalizerOf(StoredObject object) {
        return Optional.ofNullable(FINALIZERS.get(object.target().kind()))
                .filter(finalizer -> object.isBeingDeleted()
                        && Finalizers.of(object.object()).contains(finalizer));
    }

    private boolean isUsed(StoredObject object) {
        Target target = object.target();
        return switch (target.kind()) {
            case CLAIM ->
                !client.list("v1", "pods", target.namespace(), pod -> mounts(pod, object))
                        .isEmpty();
            case VOLUME -> isBound(object.object());
            default ->
                Stream.of("persistentvolumeclaims", "persistentvolumes")
                        .anyMatch(plural -> !client.list(
                                        "v1", plural, "", user -> hasClass(user.object(), target.name()))
                                .isEmpty());
        };
    }

    /** A Pod uses nothing until it has a node. */
    private static boolean mounts(StoredObject pod, StoredObject claim) {
        String name = claim.target().name();
        JsonNode spec = pod.object().path("spec");
        boolean isShutDown = pod.isBeingDeleted()
                && pod.object().at("/metadata/deletionGracePeriodSeconds").longValue() == 0;

        return !spec.path("nodeName").asText("").isEmpty()
                && JsonNodes.values(spec.path("volumes"))
                        .anyMatch(volume -> volume.has("ephemeral")
                                ? claim.isOwnedBy(pod)
                                        && !isShutDown
                                        && name.equals(pod.target().name() + "-" + Members.text(volume, "name"))
                                : name.equals(volume.at("/persistentVolumeClaim/claimName")
                                        .asText()));
    }

    /** No controller here would turn a volume from Bound to Released, so its claim must also be there. */
    private boolean isBound(JsonNode volume) {
        JsonNode claim = volume.at("/spec/claimRef");
        Address at = client.at(
                "v1", "persistentvolumeclaims", Members.text(claim, "namespace"), Members.text(claim, "name"));
        return volume.at("/status/phase").asText().equals("Bound")
                && client.get(at.key())
                        .filter(found -> found.uid().equals(claim.path("uid").asText(found.uid())))
                        .isPresent();
    }

    private static boolean hasClass(JsonNode user, String name) {
        return Stream.of(
                        "/spec/volumeAttributesClassName",
                        "/status/currentVolumeAttributesClassName",
                        "/status/modifyVolumeStatus/targetVolumeAttributesClassName")
                .anyMatch(pointer -> user.at(pointer).asText().equals(name));
    }
}
