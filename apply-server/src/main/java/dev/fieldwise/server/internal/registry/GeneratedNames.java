package dev.fieldwise.server.internal.registry;

import java.util.concurrent.ThreadLocalRandom;

/** Completes a {@code generateName}. */
final class GeneratedNames {
    private static final String LETTERS = "bcdfghjklmnpqrstvwxz2456789";
    private static final int RANDOM_LETTERS = 5;
    private static final int LONGEST_PREFIX = 58;

    private GeneratedNames() {}

    static String from(String prefix) {
        StringBuilder name = new StringBuilder(prefix.substring(0, Math.min(prefix.length(), LONGEST_PREFIX)));
        ThreadLocalRandom.current()
                .ints(RANDOM_LETTERS, 0, LETTERS.length())
                .forEach(index -> name.append(LETTERS.charAt(index)));
        return name.toString();
    }
}
