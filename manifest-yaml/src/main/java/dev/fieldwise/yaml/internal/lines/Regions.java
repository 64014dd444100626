package dev.fieldwise.yaml.internal.lines;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Cuts three lists into regions that correspond. As in git, edits that overlap or touch are one region. */
public final class Regions {
    private Regions() {}

    /** The indexes from one up to another. */
    public record Range(int from, int to) {
        public <T> List<T> of(List<T> list) {
            return list.subList(from, to);
        }
    }

    /** Those that nobody edited and those that somebody did, in turn. Together they cover each list. */
    public static List<Sides<Range>> of(Sides<? extends List<?>> lists) {
        Editor ours = new Editor(Diff.asGit(lists.base(), lists.ours()));
        Editor theirs = new Editor(Diff.asGit(lists.base(), lists.theirs()));
        List<Sides<Range>> regions = new ArrayList<>();
        Sides<Integer> done = Sides.all(0);
        while (!ours.edits.isEmpty() || !theirs.edits.isEmpty()) {
            int end = Math.min(ours.nextStart(), theirs.nextStart());
            Sides<Integer> starts = new Sides<>(end, end + ours.shift, end + theirs.shift);
            while (ours.nextStart() <= end || theirs.nextStart() <= end) {
                end = Math.max(
                        end, (ours.nextStart() <= end ? ours : theirs).take().to());
            }
            Sides<Integer> ends = new Sides<>(end, end + ours.shift, end + theirs.shift);
            regions.add(between(done, starts));
            regions.add(between(starts, ends));
            done = ends;
        }
        regions.add(between(done, lists.map(List::size)));
        return regions;
    }

    /** The same, as the elements themselves. */
    public static <T> List<Sides<List<T>>> cut(Sides<List<T>> lists) {
        return of(lists).stream()
                .map(region -> Sides.of(side -> region.get(side).of(lists.get(side))))
                .toList();
    }

    private static Sides<Range> between(Sides<Integer> starts, Sides<Integer> ends) {
        return Sides.of(side -> new Range(starts.get(side), ends.get(side)));
    }

    private static final class Editor {
        final Deque<Edit> edits;
        /** How much longer the edits so far have made the list. */
        int shift;

        Editor(Diff diff) {
            this.edits = new ArrayDeque<>(diff.edits());
        }

        int nextStart() {
            return edits.isEmpty() ? Integer.MAX_VALUE : edits.getFirst().from();
        }

        Edit take() {
            Edit edit = edits.removeFirst();
            shift = edit.newTo() - edit.to();
            return edit;
        }
    }
}
