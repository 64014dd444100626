package dev.fieldwise.yaml.internal.lines;

import java.util.List;

/**
 * Gives equal lines of two texts one number, which is the place of the first such line in both texts together. A {@code HashMap}
 * would take ten times the memory.
 */
final class Numbering {
    private final List<?> before;
    private final List<?> after;
    /** An open-addressed table of each number plus one. */
    private final int[] slots;

    final int[] ofBefore;
    final int[] ofAfter;

    Numbering(List<?> before, List<?> after) {
        this.before = before;
        this.after = after;
        this.slots = new int[(before.size() + after.size()) * 3 / 2 + 1];
        this.ofBefore = numbers(0, before.size());
        this.ofAfter = numbers(before.size(), after.size());
    }

    private int[] numbers(int first, int count) {
        int[] numbers = new int[count];
        for (int index = 0; index < count; index++) {
            Object line = line(first + index);
            // Spreads the hashes of similar strings, which lie side by side.
            int slot = Math.floorMod(line.hashCode() * 0x9E3779B9, slots.length);
            while (slots[slot] != 0 && !line(slots[slot] - 1).equals(line)) {
                slot = (slot + 1) % slots.length;
            }
            if (slots[slot] == 0) {
                slots[slot] = first + index + 1;
            }
            numbers[index] = slots[slot] - 1;
        }
        return numbers;
    }

    private Object line(int number) {
        return number < before.size() ? before.get(number) : after.get(number - before.size());
    }
}
