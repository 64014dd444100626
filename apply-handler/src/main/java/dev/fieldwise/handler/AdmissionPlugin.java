package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.Problem;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Code of a server's own that sees every write, dry runs too. It must be thread-safe.
 *
 * <p>Whichever version a client chose, a plugin sees each kind in its {@linkplain dev.fieldwise.schema.Kind#preferredVersion
 * preferred one}, and every Event in {@code v1} of the core group.
 */
public sealed interface AdmissionPlugin {
    /** The name in refusals, and in managedFields if mutations are recorded. */
    String name();

    /** Whether it changes anything outside the object. A dry run is then refused, since it could not be dry. */
    default boolean hasSideEffects() {
        return false;
    }

    /**
     * Whether it wants to see such a request. One that does not costs nothing.
     *
     * @param resource as in {@link Review}
     */
    default boolean handles(Operation operation, String resource, Subresource subresource) {
        return true;
    }

    /** What a request does. An apply or a patch is one of the first two. */
    enum Operation {
        /** The object does not exist yet. */
        CREATE,
        /** It exists. */
        UPDATE,
        /** It is to go. */
        DELETE
    }

    /** Changes an object after ownership is recorded, and before it is validated. */
    non-sealed interface Mutating extends AdmissionPlugin {
        /** Changes {@code review.object()} in place. Doing so a second time must change nothing more. */
        void mutate(Review review);
    }

    /** Has the last word on a valid object. */
    non-sealed interface Validating extends AdmissionPlugin {
        /** What is wrong with the write. Any problem refuses it with 403. */
        List<Problem> validate(Review review);

        /**
         * What is wrong with deleting an object. Any problem refuses that with 403. Both objects of the review are the stored
         * one. It is asked on a dry run even if the plugin has side effects, and must then have none.
         */
        default List<Problem> validateDeletion(Review review) {
            return List.of();
        }
    }

    /**
     * A request as a plugin sees it. The objects are the plugin's own copies, and are whole even for a subresource.
     *
     * @param resource the kind's plural and group, such as {@code deployments.apps} or {@code pods}
     * @param old the stored object, or null on creation
     * @param user who asks, or null if the request does not say
     * @param dryRun whether nothing will be stored, as also in a preview and a validation
     * @param warnings takes what {@link #warn} is given
     */
    record Review(
            Operation operation,
            String resource,
            Subresource subresource,
            ObjectNode object,
            @Nullable ObjectNode old,
            @Nullable UserInfo user,
            String manager,
            boolean dryRun,
            Consumer<String> warnings) {
        /** Tells the client something, and refuses nothing. */
        public void warn(String message) {
            warnings.accept(message);
        }

        /** Shows no content, so that a Secret's stays out of logs. */
        @Override
        public String toString() {
            return "Review[" + Target.of(object) + " by " + manager + "]";
        }
    }
}
