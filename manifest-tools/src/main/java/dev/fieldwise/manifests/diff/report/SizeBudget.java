package dev.fieldwise.manifests.diff.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The arithmetic of a report that has to fit. Sizes are in bytes of UTF-8, which are never fewer than characters. */
final class SizeBudget {
    /** A part of a report that can be cut short, from its most down to its least. */
    interface Part {
        int most();

        int least();

        String within(int room);
    }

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

    static long most(List<? extends Part> parts) {
        return parts.stream().mapToLong(Part::most).sum();
    }

    static long least(List<? extends Part> parts) {
        return parts.stream().mapToLong(Part::least).sum();
    }

    /** Beyond their least, the parts get equal shares of the room. What one does not need goes to the others. */
    static String fit(List<? extends Part> parts, int room) {
        String[] texts = new String[parts.size()];
        int[] wants =
                parts.stream().mapToInt(part -> part.most() - part.least()).toArray();
        int spare = (int) Math.max(0, room - least(parts));
        int waiting = wants.length;
        for (int index : IntStream.range(0, wants.length)
                .boxed()
                .sorted(comparing(each -> wants[each]))
                .toList()) {
            int share = Math.min(wants[index], spare / waiting--);
            spare -= share;
            texts[index] = parts.get(index).within(parts.get(index).least() + share);
        }
        return String.join("", texts);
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
