package dev.fieldwise.server.internal.api;

import dev.fieldwise.handler.Subresource;
import dev.fieldwise.handler.Target;
import dev.fieldwise.kinds.internal.core.Bindings;
import java.time.Instant;

/** Carries out the POSTs that store no object of their own: bindings, evictions, token requests and reviews. */
public final class Submissions {
    private final Resources resources;
    private final Writes writes;
    private final Reviews reviews;
    private final Tokens tokens;
    private final PodEvictions evictions;

    Submissions(Resources resources, Reads reads, Writes writes, Deletions deletions, Reviews reviews, Tokens tokens) {
        this.resources = resources;
        this.writes = writes;
        this.reviews = reviews;
        this.tokens = tokens;
        this.evictions = new PodEvictions(resources, reads, writes, deletions);
    }

    /** To a resource that is not {@linkplain Resource#isStored stored}. */
    public Reply post(Address collection, Writes.Order order) {
        if (!collection.isOf("Binding")) {
            return reviews.answer(collection, order);
        }
        Resource pods = resources.find("v1", "pods").orElseThrow();
        String name = Target.of(order.body()).name();
        return postThrough(new Address(pods, collection.namespace(), name, Subresource.BINDING), order);
    }

    /** To a subresource of an object. */
    public Reply postThrough(Address endpoint, Writes.Order order) {
        Subresource subresource = endpoint.subresource();
        Address at = new Address(endpoint.resource(), endpoint.namespace(), endpoint.name(), Subresource.NONE);
        if (subresource == Subresource.TOKEN) {
            return tokens.issue(at, order);
        }
        if (at.name().isEmpty() || !Target.of(order.body()).name().equals(at.name())) {
            throw new ApiException(
                    400, "the " + Route.to(at.resource(), subresource).kind() + " must have the name of its Pod");
        }
        return subresource == Subresource.BINDING ? bind(at, order) : evictions.evict(at, order);
    }

    private Reply bind(Address at, Writes.Order order) {
        Submission binding = Submission.of(at, Subresource.BINDING, order);
        writes.edit(at, order.dryRun(), pod -> {
            at.requireMatch(order.body().path("metadata"), pod);
            Bindings.objectionTo(pod).ifPresent(why -> {
                throw at.failure(409, "cannot be bound: " + why).about("", "pods/binding", at.name());
            });
            Bindings.bind(pod, binding.object(), Instant.now());
        });
        return binding.done();
    }
}
