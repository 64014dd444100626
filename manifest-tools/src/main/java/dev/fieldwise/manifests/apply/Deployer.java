package dev.fieldwise.manifests.apply;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.handler.WriteRequest;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.schema.Schemas;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a tool such as Flux, Argo CD or Helm makes of an apply. It takes the place of the mode, the manager and the selector for pruning. */
public interface Deployer {
    /** How one manifest gets to the cluster. */
    sealed interface Delivery {}

    /**
     * It is sent.
     *
     * @param live the object that the request meets, after any takeover of fields. It is null if there is none, or it is deleted first
     * @param afresh what creates the object anew if that request is refused as invalid, or null if the deployer then gives up
     */
    record Write(
            @Nullable JsonNode live,
            WriteRequest request,
            @Nullable WriteRequest afresh) implements Delivery {}

    /** It is not sent, or it is not known what is. A refusal refuses the object, and a note leaves it as it is. */
    record Withheld(Diagnostic why) implements Delivery {}

    /** Decides on a manifest, which has the deployer's marks. */
    Delivery deliver(Target target, JsonNode manifest, @Nullable JsonNode live, Schemas schemas);

    /** Which of the live objects that the manifests lack are deleted. It adds to the findings what it cannot tell. */
    Set<ObjectId> prune(Map<ObjectId, JsonNode> dropped, Set<ObjectId> kept, Consumer<Finding> findings);

    /** The values that came into a manifest from a Secret, which reports hide. */
    default Set<String> credentialsIn(Target target) {
        return Set.of();
    }
}
