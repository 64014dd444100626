package dev.fieldwise.handler.internal.admission;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.kinds.ClusterView.Lookup;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.internal.rules.Features;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.KindVersion;
import java.util.List;
import java.util.Optional;

/** One request as an {@link AdmissionController} sees it, with the cluster's other objects. It serves one thread. */
public interface AdmissionRequest {
    /** What a request does to its object. An apply or a patch is one of the first two. */
    enum Action {
        CREATE,
        UPDATE,
        DELETE
    }

    Action action();

    Kind kind();

    default boolean isFor(String group, String kind) {
        return kind().name().equals(kind) && kind().group().equals(group);
    }

    default boolean creates(String group, String kind) {
        return action() == Action.CREATE && isFor(group, kind);
    }

    /** The version that the client chose, which the objects are in. */
    KindVersion version();

    /** Such as {@code status}, or the empty string. */
    String subresource();

    /** The empty string for a cluster-scoped kind. */
    String namespace();

    String name();

    /** A {@code UserInfo} of Kubernetes, or a missing node if the request does not say who asks. */
    JsonNode user();

    boolean isDryRun();

    Features features();

    /** The whole object with its defaults, even for a subresource. Only {@code mutate} may change it, and does so in place. */
    ObjectNode object();

    /** The request's body. Unlike the object, it still has its empty lists and maps. */
    JsonNode body();

    /** The stored object, or a missing node on creation. */
    JsonNode old();

    /**
     * Another object with its defaults, which nobody may change. While its content stays, it is the very same node. If it is
     * not known, the writer is told.
     */
    Lookup<JsonNode> get(String apiVersion, String kind, String namespace, String name);

    /** The same for all objects of a kind. */
    Lookup<List<JsonNode>> lookUpAll(String apiVersion, String kind, String namespace);

    /** Those of them that are known, for a controller to which a missing one means nothing. */
    List<JsonNode> list(String apiVersion, String kind, String namespace);

    /** The request as policies and webhooks see it. */
    AdmissionReview review();

    Optional<WebhookCaller> webhookCaller();

    /** Has the controllers before this one mutate a second time, as the server does once a policy has changed the object. */
    void reinvokeBefore(AdmissionController controller);

    /** Refuses the request with an HTTP status. A write ends here, while a preview and a validation go on. */
    void deny(int status, Code code, List<Fault> faults);

    /** The same for one fault, with 403. */
    default void forbid(Code code, JsonPointer place, String message) {
        deny(403, code, List.of(new Fault(place, message)));
    }

    /** One warning of the server's. */
    void warn(Code code, JsonPointer place, String message);

    /** Says what was not checked, by a code of that severity. */
    void skip(Code code, String message);

    /** The same for what might have changed the object. */
    void doubt(Code code, String message);

    /**
     * What is wrong, at a place in the object that need not exist.
     *
     * @param invalidField how the server spells that place, if it gives a cause
     */
    record Fault(JsonPointer place, String message, String invalidField) {
        public Fault(JsonPointer place, String message) {
            this(place, message, "");
        }
    }
}
