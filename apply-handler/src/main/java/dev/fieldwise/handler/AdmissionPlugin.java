package dev.fieldwise.handler;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.merge.Problem;
import java.util.List;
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
     * A write as a plugin sees it. The objects are the plugin's own copies, and are whole even for a subresource.
     *
     * @param old the stored object, or null on creation
     */
    record Review(
            ObjectNode object, @Nullable ObjectNode old, String manager, Subresource subresource, boolean dryRun) {
        /** Shows no content, so that a Secret's stays out of logs. */
        @Override
        public String toString() {
            return "Review[" + Target.of(object) + " by " + manager + "]";
        }
    }
}
