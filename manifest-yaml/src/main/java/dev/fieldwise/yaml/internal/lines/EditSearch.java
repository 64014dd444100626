package dev.fieldwise.yaml.internal.lines;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;

/**
 * Finds the longest common subsequence in linear space, by Myers' "An O(ND) Difference Algorithm and Its Variations". A path
 * runs through a box whose x counts old lines and whose y counts new ones. Diagonal k holds the points with x - y = k.
 */
final class EditSearch {
    /** How many edits ahead the search looks once it has spent its steps. That makes the rest linear. */
    private static final int HURRIED_DEPTH = 256;

    private final int[] before;
    private final int[] after;
    private final Frontier forward;
    private final Frontier backward;
    private long stepsLeft;
    private boolean isExact = true;

    EditSearch(int[] before, int[] after, long steps) {
        this.before = before;
        this.after = after;
        this.forward = new Frontier(-1);
        this.backward = new Frontier(Integer.MAX_VALUE);
        this.stepsLeft = steps;
    }

    /** Reports the index of each line that the subsequence holds, and returns whether it is surely the longest. */
    boolean run(IntConsumer keptBefore, IntConsumer keptAfter) {
        Deque<Box> boxes = new ArrayDeque<>();
        boxes.push(new Box(0, 0, before.length, after.length));
        while (!boxes.isEmpty()) {
            Box box = boxes.pop();
            int left = box.left;
            int top = box.top;
            int right = box.right;
            int bottom = box.bottom;
            while (left < right && top < bottom && before[left] == after[top]) {
                keptBefore.accept(left++);
                keptAfter.accept(top++);
            }
            while (left < right && top < bottom && before[right - 1] == after[bottom - 1]) {
                keptBefore.accept(--right);
                keptAfter.accept(--bottom);
            }
            if (left < right && top < bottom) {
                Point middle = middle(new Box(left, top, right, bottom));
                boxes.push(new Box(middle.x, middle.y, right, bottom));
                boxes.push(new Box(left, top, middle.x, middle.y));
            }
        }
        return isExact;
    }

    /** Searches from both corners until the paths meet. Of equally short ones it takes the one that git takes. */
    private Point middle(Box box) {
        forward.start(box.left - box.top, box.left);
        backward.start(box.right - box.bottom, box.right);
        boolean meetsGoingForward = (forward.low - backward.low) % 2 != 0;
        for (int depth = 0; stepsLeft > 0 || depth < HURRIED_DEPTH; depth++) {
            forward.widen(box);
            for (int k = forward.high; k >= forward.low; k -= 2) {
                int x = Math.max(forward.at(k - 1) + 1, forward.at(k + 1));
                while (x < box.right && x - k < box.bottom && before[x] == after[x - k]) {
                    x++;
                }
                forward.set(k, x);
                if (meetsGoingForward && backward.covers(k) && backward.at(k) <= x) {
                    return new Point(x, x - k);
                }
            }
            backward.widen(box);
            for (int k = backward.high; k >= backward.low; k -= 2) {
                int x = Math.min(backward.at(k - 1), backward.at(k + 1) - 1);
                while (x > box.left && x - k > box.top && before[x - 1] == after[x - k - 1]) {
                    x--;
                }
                backward.set(k, x);
                if (!meetsGoingForward && forward.covers(k) && x <= forward.at(k)) {
                    return new Point(x, x - k);
                }
            }
            stepsLeft -= forward.high - forward.low;
        }
        isExact = false;
        return furthest(box);
    }

    private Point furthest(Box box) {
        Point best = new Point(box.left + 1, box.top);
        for (int k = forward.high; k >= forward.low; k -= 2) {
            int x = Math.min(forward.at(k), Math.min(box.right, box.bottom + k));
            boolean isCorner = x == box.right && x - k == box.bottom;
            if (2 * x - k > best.x + best.y && !isCorner) {
                best = new Point(x, x - k);
            }
        }
        return best;
    }

    private record Box(int left, int top, int right, int bottom) {}

    private record Point(int x, int y) {}

    /** How far the paths of one length have come, on every second diagonal from low to high. */
    private final class Frontier {
        private final int[] reach = new int[before.length + after.length + 3];
        private final int origin = after.length + 1;
        private final int unreached;
        int low;
        int high;

        Frontier(int unreached) {
            this.unreached = unreached;
        }

        void start(int k, int x) {
            low = k;
            high = k;
            set(k, x);
        }

        void widen(Box box) {
            set(Math.max(-origin, low - 2), unreached);
            set(Math.min(before.length + 1, high + 2), unreached);
            low += low > box.left - box.bottom ? -1 : 1;
            high += high < box.right - box.top ? 1 : -1;
        }

        boolean covers(int k) {
            return low <= k && k <= high;
        }

        int at(int k) {
            return reach[origin + k];
        }

        void set(int k, int x) {
            reach[origin + k] = x;
        }
    }
}
