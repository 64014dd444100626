package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a deletion does to the objects that the deleted one owns. */
public enum Propagation {
    /** They are collected once the owner has gone. */
    BACKGROUND("Background", ""),
    /** The owner stays until those that block it have gone. */
    FOREGROUND("Foreground", "foregroundDeletion"),
    /** They stay, and lose their reference to the owner. */
    ORPHAN("Orphan", "orphan");

    private final String wireName;
    private final String finalizer;

    Propagation(String wireName, String finalizer) {
        this.wireName = wireName;
        this.finalizer = finalizer;
    }

    static Optional<Propagation> named(String wireName) {
        return Stream.of(values())
                .filter(policy -> policy.wireName.equals(wireName))
                .findFirst();
    }

    /** The policy that an object's finalizers ask for. */
    public static Optional<Propagation> askedBy(JsonNode object) {
        List<String> finalizers = Finalizers.of(object);
        return Stream.of(ORPHAN, FOREGROUND)
                .filter(policy -> finalizers.contains(policy.finalizer))
                .findFirst();
    }

    /** The finalizer that holds the owner for the garbage collector, or the empty string. */
    public String finalizer() {
        return finalizer;
    }

    /** Gives an object this policy's finalizer, in place of another's. */
    void recordIn(ObjectNode object) {
        Stream.of(ORPHAN, FOREGROUND)
                .filter(other -> other != this)
                .forEach(other -> Finalizers.remove(object, other.finalizer));
        if (this != BACKGROUND) {
            Finalizers.add(object, finalizer);
        }
    }
}
