package dev.fieldwise.model.internal.formats;

import java.util.regex.Pattern;

/** A set of ASCII characters. Every write checks dozens of names, and this is many times faster than a pattern. */
public final class Alphabet {
    private final boolean[] members = new boolean[128];

    private Alphabet() {}

    /** The characters of a class in a pattern, such as {@code -a-z0-9}. */
    public static Alphabet of(String characterClass) {
        Pattern pattern = Pattern.compile("[" + characterClass + "]");
        Alphabet alphabet = new Alphabet();
        for (char each = 0; each < alphabet.members.length; each++) {
            alphabet.members[each] = pattern.matcher(String.valueOf(each)).matches();
        }
        return alphabet;
    }

    public boolean has(char character) {
        return character < members.length && members[character];
    }

    /** Whether the text is one or more of these characters. */
    public boolean spells(String text) {
        return spells(text, 0, text.length());
    }

    /** The same for a part of it. */
    public boolean spells(String text, int start, int end) {
        for (int index = start; index < end; index++) {
            if (!has(text.charAt(index))) {
                return false;
            }
        }
        return start < end;
    }
}
