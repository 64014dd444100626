package dev.fieldwise.manifests.diff.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The arithmetic of a report that has to fit. Sizes are in bytes of UTF-8, which are never fewer than characters. */
final class SizeBudget {
    private SizeBudget() {}

    static int size(String text) {
        return text.getBytes(UTF_8).length;
    }

    /** The greatest count up to a limit that fits, or else 0. */
    static int most(int limit, IntPredicate fits) {
        if (fits.test(limit)) {
            return limit;
        }
        int low = 0;
        int high = limit;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (fits.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Equal shares, except that nobody gets more than they want, and what they leave goes to the others. */
    static int[] share(int room, int[] wants) {
        int[] shares = new int[wants.length];
        int left = Math.max(0, room);
        int waiting = wants.length;
        for (int index : IntStream.range(0, wants.length)
                .boxed()
                .sorted(comparing(each -> wants[each]))
                .toList()) {
            shares[index] = Math.min(wants[index], left / waiting--);
            left -= shares[index];
        }
        return shares;
    }

    /** A line without its middle if it is too long. Names and paths often differ only at the end. */
    static String clipped(String line, int longest) {
        if (line.length() <= longest || line.codePointCount(0, line.length()) <= longest) {
            return line;
        }
        return line.substring(0, line.offsetByCodePoints(0, longest * 3 / 4)) + "[…]"
                + line.substring(line.offsetByCodePoints(line.length(), -longest / 4));
    }
}
