package dev.fieldwise.model.internal.formats;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A form that Kubernetes requires of some text.
 *
 * @param description words that can follow "must be"
 */
public record Format(int longest, String description, Predicate<String> form) {
    /** A form of any length. */
    public Format(String description, Predicate<String> form) {
        this(Integer.MAX_VALUE, description, form);
    }

    /** The length is checked first, so that a pattern which repeats a group cannot overflow the stack. */
    public static Format pattern(int longest, String description, String pattern) {
        return new Format(longest, description, Pattern.compile(pattern).asMatchPredicate());
    }

    public boolean allows(String text) {
        return text.length() <= longest && form.test(text);
    }

    public String demand(String text) {
        return text.length() > longest ? "must be at most " + longest + " characters" : "must be " + description;
    }
}
