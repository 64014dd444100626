package dev.fieldwise.yaml.internal.merge;

import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;

/** Writes conflicts as git does. */
final class Markers {
    static final String CLOSING = ">>>>>>> theirs\n";

    private Markers() {}

    /** One text from which either can be had, by taking the same side of every conflict. */
    static String between(String ours, String theirs) {
        StringBuilder text = new StringBuilder();
        for (AbstractDelta<String> run : Lines.align(Lines.of(ours), Lines.of(theirs))) {
            String ourLines = String.join("", run.getSource().getLines());
            String theirLines = String.join("", run.getTarget().getLines());
            text.append(
                    run.getType() == DeltaType.EQUAL
                            ? ourLines
                            : "<<<<<<< ours\n" + ourLines + "=======\n" + theirLines + CLOSING);
        }
        return text.toString();
    }
}
