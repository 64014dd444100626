package dev.fieldwise.junit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.server.ApplyServer;
import dev.fieldwise.server.internal.harness.ClientWrite;
import dev.fieldwise.server.internal.harness.Harness;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.StreamSupport;

/** What a server for tests has stored and recorded. */
record Observed(ApplyServer server, Harness harness) {
    static Observed of(ApplyServer server) {
        return new Observed(server, Harness.of(server));
    }

    /** With no namespace, an object is in the client's. */
    static Target targetOf(HasMetadata object) {
        if (object.getMetadata() == null || object.getMetadata().getName() == null) {
            throw new IllegalArgumentException("the " + object.getKind() + " has no name");
        }
        String namespace = Objects.toString(object.getMetadata().getNamespace(), "");
        return new Target(
                object.getApiVersion(),
                object.getKind(),
                namespace.isEmpty() ? "default" : namespace,
                object.getMetadata().getName());
    }

    Optional<Harness.Live> find(HasMetadata object) {
        return harness.find(targetOf(object));
    }

    /** Those that no reset has undone, oldest first. */
    List<ClientWrite> writes() {
        return harness.writes();
    }

    /** Without leader election's, which go on for ever. */
    List<ClientWrite> writesAfter(int count) {
        return writes().stream()
                .skip(count)
                .filter(write -> !write.renewsLease())
                .toList();
    }

    void noteReconcile(String manager, JsonNode primary, int writesBefore) {
        harness.reconciles().add(new Harness.Reconcile(manager, primary, writesBefore));
    }

    boolean hasReconciledAfter(String manager, JsonNode object, int indexOfWrite) {
        return harness.reconciles().stream()
                .anyMatch(each -> each.manager().equals(manager)
                        && each.writesBefore() > indexOfWrite
                        && mayConcern(each.primary(), object));
    }

    /** What the roles have refused to service accounts, as lines to add to a message. */
    String refusals() {
        List<String> refused = server.accounts().stream()
                .flatMap(
                        account -> account.refusals().stream().map(wanted -> account.username() + " may not " + wanted))
                .distinct()
                .toList();
        return refused.isEmpty() ? "" : "the roles refused a request:" + Messages.lines(refused);
    }

    /** Not if the object's owners of the primary's kind are all others. */
    private static boolean mayConcern(JsonNode primary, JsonNode object) {
        List<String> owners = StreamSupport.stream(
                        object.at("/metadata/ownerReferences").spliterator(), false)
                .filter(owner ->
                        owner.path("kind").asText().equals(primary.path("kind").asText()))
                .map(owner -> owner.path("uid").asText())
                .toList();
        return owners.isEmpty() || owners.contains(primary.at("/metadata/uid").asText());
    }
}
