package dev.fieldwise.merge.internal;

import java.util.Collection;
import java.util.Locale;
import java.util.TreeSet;

/** Guesses what a misspelt name was meant to be. */
public final class Spelling {
    private static final int LONGEST_NAME = 100;

    private Spelling() {}

    /** The end of a message, such as {@code ; did you mean replicas?}, or the empty string if no name is close. */
    public static String didYouMean(String given, Collection<String> names) {
        String meant = null;
        int fewestEdits = given.length() > LONGEST_NAME ? 0 : 1 + Math.min(3, (given.length() + 1) / 4);
        for (String name : new TreeSet<>(names)) {
            if (Math.abs(name.length() - given.length()) < fewestEdits && !name.equals(given)) {
                int edits = edits(given.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
                if (edits < fewestEdits) {
                    fewestEdits = edits;
                    meant = name;
                }
            }
        }
        return meant == null ? "" : "; did you mean " + meant + "?";
    }

    /** How many letters must be added, dropped, replaced or swapped with a neighbour. */
    private static int edits(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replaced, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], 1 + cost[i - 2][j - 2]);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
