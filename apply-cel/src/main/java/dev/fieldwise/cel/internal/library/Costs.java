package dev.fieldwise.cel.internal.library;

/** What several functions charge. */
final class Costs {
    private static final int COMPARISONS_PER_STEP = 64;
    private static final int CHARACTERS_PER_STEP = 2;

    private Costs() {}

    /** Charges for a pass over the text, and returns it. */
    static String scanned(String text) {
        Meter.chargeText(Strings.size(text));
        return text;
    }

    /** At worst, the JDK compares all of the part at each place in the text. */
    static void search(String text, String part) {
        Meter.work(Math.max(0, text.length() - part.length() + 1L) * part.length() / COMPARISONS_PER_STEP);
    }

    /** The server charges for most functions by what goes in. This bounds what comes out, which can be far more. */
    static void produce(long characters) {
        Meter.work(1 + characters / CHARACTERS_PER_STEP);
    }
}
