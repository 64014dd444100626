package dev.fieldwise.yaml.internal.merge;

import java.util.List;

/** The entries of a map or a list, and how they are laid out. */
sealed interface Container {
    List<Entry> entries();

    /** A collection with an entry to a line, that many columns to the right of its key or dash. */
    record Block(int indent, List<Entry> entries) implements Container {}

    /** A collection in brackets, as all are in JSON. */
    record Flow(Frame frame, List<Entry> entries) implements Container {}

    /**
     * The text of a flow collection that belongs to no entry.
     *
     * @param opening from the key up to and with the bracket
     * @param firstGap the usual white space before the first entry
     * @param gap the same for the others
     */
    record Frame(String opening, String firstGap, String gap, boolean trailingComma, String closing) {
        /** How far to the right an entry moves that comes from another frame. */
        int shiftFrom(Frame other) {
            return gap.contains("\n") && other.gap.contains("\n") ? gap.length() - other.gap.length() : 0;
        }

        String around(List<Entry> entries) {
            StringBuilder text = new StringBuilder(opening);
            for (int index = 0; index < entries.size(); index++) {
                Entry entry = entries.get(index);
                text.append(!entry.lead().isEmpty() ? entry.lead() : index == 0 ? firstGap : gap)
                        .append(entry.key())
                        .append(entry.body().inline())
                        .append(trailingComma || index < entries.size() - 1 ? "," : "")
                        .append(entry.remark());
            }
            return text.append(entries.isEmpty() && !closing.contains("#") ? closing.strip() : closing)
                    .toString();
        }
    }
}
