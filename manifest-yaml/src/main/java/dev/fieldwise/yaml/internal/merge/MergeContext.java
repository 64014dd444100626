package dev.fieldwise.yaml.internal.merge;

import dev.fieldwise.yaml.internal.lines.Side;
import dev.fieldwise.yaml.internal.lines.Sides;

/**
 * Where a merge stands.
 *
 * @param path the ids of the rows that lead here
 */
record MergeContext(Structure structure, String path, MergePass pass) {
    MergeContext at(String id, Structure inner) {
        return new MergeContext(inner, path + "/" + id, pass);
    }

    /** The side to take one piece from. If both changed it, or the one change is disputed, that is a conflict. */
    Side winner(String piece, Sides<?> versions) {
        if (versions.agree()) {
            return Side.OURS;
        }
        String edit = path + " " + piece;
        if (versions.clash() || pass.isDisputed().test(edit)) {
            return conflict(Sides.of(side -> side));
        }
        if (versions.changer() != pass.preferred()) {
            pass.edits().add(edit);
        }
        return versions.changer();
    }

    /** Notes a conflict here, and settles it. */
    <T> T conflict(Sides<T> sides) {
        pass.conflicts().add(structure.place());
        return sides.get(pass.preferred());
    }
}
