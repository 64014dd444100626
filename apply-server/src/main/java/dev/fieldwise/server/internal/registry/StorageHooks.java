package dev.fieldwise.server.internal.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.Subresource;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.server.internal.status.ApiException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one kind does around each step of storage. The defaults are right for most kinds, and for all custom ones. */
public interface StorageHooks {
    StorageHooks NONE = new StorageHooks() {};

    /** Answers a POST whose body is not stored. */
    interface Post extends BiFunction<Address, Writes.Order, Reply> {}

    /** An object that the handler has let through, and the stored one that it is to replace. */
    record PendingWrite(
            Address at,
            Writes.Order order,
            ObjectNode object,
            @Nullable ObjectNode old) {}

    /** By subresource. A kind that has one for {@link Subresource#NONE} stores nothing. */
    default Map<Subresource, Post> posts() {
        return Map.of();
    }

    /** The group under whose keys the objects lie. */
    default String storageGroup(Kind kind) {
        return kind.group();
    }

    /** Gives a stored object the shape of this kind. */
    default ObjectNode afterRead(ObjectNode stored) {
        return stored;
    }

    /** The reverse of {@link #afterRead}. */
    default ObjectNode beforeStore(ObjectNode object) {
        return object;
    }

    /** It may change or refuse the object, and then runs the step that stores it. */
    default <T> T aroundWrite(PendingWrite write, Supplier<T> store) {
        return store.get();
    }

    default boolean allowsDeleteCollection() {
        return true;
    }

    /** It may refuse a deletion, and gives the warnings for the client. */
    default List<String> beforeDelete(Address at, DeleteOptions options) {
        return List.of();
    }

    /** Whether a deletion always stores its marks first. The server then carries it on, also after a restart. */
    default boolean isDeletedInSteps() {
        return false;
    }

    /** Writes a deletion into the object. */
    default void mark(Address at, ObjectNode object, DeleteOptions options, Instant now) {
        DeletionMarks.mark(at, object, options, now);
    }

    default boolean isInGracePeriod(JsonNode object) {
        return false;
    }

    /** Whether finalizers hold it. */
    default boolean hasFinalizers(JsonNode object) {
        return !Finalizers.of(object).isEmpty();
    }

    /** The collections that are deleted with it. */
    default List<Address> contentsOf(Address at) {
        return List.of();
    }

    default boolean waitsForContents(JsonNode object) {
        return true;
    }

    /** The object without the finalizer that stands for its contents. It does not change the one that it is given. */
    default ObjectNode released(ObjectNode object) {
        return object;
    }

    /** Adds to the refusal of a new object in one that is being deleted. */
    default ApiException explainTermination(ApiException refusal, String why) {
        return refusal;
    }

    default void afterRemove(Address at) {}
}
