package dev.fieldwise.vectors;

/**
 * What is compared only on request.
 *
 * @param causes the fields and reasons of a refusal
 * @param wording the messages of conflicts, to the letter
 */
public record Strictness(boolean causes, boolean wording) {
    /** Neither. */
    public static final Strictness USUAL = new Strictness(false, false);
}
