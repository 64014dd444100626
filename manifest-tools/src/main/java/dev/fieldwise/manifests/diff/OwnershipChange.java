package dev.fieldwise.manifests.diff;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.fieldwise.manifests.internal.credentials.Mask;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.CompactJson;
import java.util.List;
import java.util.Set;

/** Fields that had the same owners, and come to have the same others. */
public record OwnershipChange(List<Owner> before, List<Owner> after, List<FieldPath> paths) {
    OwnershipChange masked(Mask mask) {
        return new OwnershipChange(before, after, paths.stream().map(mask::over).toList());
    }

    /** Whether an owner lets go or is pushed out, which matters more than one that joins. */
    public boolean isLoss() {
        return !without(before, after).isEmpty();
    }

    /** What happens to the fields. In a preview, it is the apply that drops them. */
    public String summary(boolean isPreview) {
        String losers = names(without(before, after));
        String gainers = names(without(after, before));
        String keepers = names(without(after, without(after, before)));
        if (gainers.isEmpty()) {
            return (isPreview ? "dropped" : "dropped by " + losers)
                    + (keepers.isEmpty() ? ", and left with no owner" : ", but kept by " + keepers);
        }
        return (losers.isEmpty() ? "gained by " + gainers : "moved from " + losers + " to " + gainers)
                + (keepers.isEmpty() ? "" : ", and shared with " + keepers);
    }

    /** An owner in the words of {@code blame}. Its version is left out, since that changes nothing about who owns what. */
    public static String name(Owner owner) {
        return CompactJson.READABLE.print(TextNode.valueOf(owner.manager())) + " (" + owner.operation()
                + (owner.subresource().isEmpty() ? "" : " through " + owner.subresource()) + ")";
    }

    private static List<Owner> without(List<Owner> owners, List<Owner> others) {
        Set<String> names = others.stream().map(OwnershipChange::name).collect(toSet());
        return owners.stream().filter(owner -> !names.contains(name(owner))).toList();
    }

    private static String names(List<Owner> owners) {
        return owners.stream().map(OwnershipChange::name).collect(joining(" and "));
    }
}
