package dev.fieldwise.model.internal.rules;

import dev.fieldwise.schema.internal.release.ReleaseNumber;
import java.util.Set;

/**
 * The features of one server.
 *
 * @param flipped the gates that it has set otherwise than a stock server of its release
 */
public record Features(ReleaseNumber release, Set<? extends Feature> flipped) {
    public static Features stock(ReleaseNumber release) {
        return new Features(release, Set.of());
    }

    public boolean has(Feature feature) {
        return feature.isOnIn(release) != (!flipped.isEmpty() && flipped.contains(feature));
    }
}
