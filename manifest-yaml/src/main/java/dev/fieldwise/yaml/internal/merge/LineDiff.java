package dev.fieldwise.yaml.internal.merge;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import java.util.List;

/** The line diff, whose cost grows with the square of the edits. Past a limit, all between the first and the last is one edit. */
public final class LineDiff {
    private static final int MOST_EDITS = 2_000;

    private LineDiff() {}

    /** With the runs that are the same. */
    public static Patch<String> between(List<String> before, List<String> after) {
        try {
            return DiffUtils.diff(before, after, new MyersDiff<>(), new EditLimit(), true);
        } catch (TooManyEdits e) {
            int shortest = Math.min(before.size(), after.size());
            int head = 0;
            while (head < shortest && before.get(head).equals(after.get(head))) {
                head++;
            }
            int tail = 0;
            while (head + tail < shortest
                    && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
                tail++;
            }
            return Patch.generate(
                    before,
                    after,
                    List.of(new Change(DeltaType.CHANGE, head, before.size() - tail, head, after.size() - tail)),
                    true);
        }
    }

    private static final class EditLimit implements DiffAlgorithmListener {
        @Override
        public void diffStart() {}

        @Override
        public void diffStep(int edits, int most) {
            if (edits > MOST_EDITS) {
                throw new TooManyEdits();
            }
        }

        @Override
        public void diffEnd() {}
    }

    private static final class TooManyEdits extends RuntimeException {}
}
