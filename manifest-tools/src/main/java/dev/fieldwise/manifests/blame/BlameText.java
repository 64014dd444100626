package dev.fieldwise.manifests.blame;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prints an object as YAML, with a comment on each line that names the owners of its field. */
final class BlameText {
    /** Comments line up, but not behind a line that is longer than this. */
    private static final int WIDEST = 60;

    private final BlamedObject object;
    private final Document printed;
    private final Map<Integer, String> noteByLine = new HashMap<>();

    private BlameText(BlamedObject object, String yaml) {
        this.object = object;
        this.printed = new ManifestReader(warning -> {}).read("", yaml).get(0);
        note(Part.root(printed.value(), object.live().topology()));
    }

    static String of(BlamedObject object) {
        String yaml = ManifestWriter.yaml(List.of(object.narrowed()));
        Map<Integer, String> notes = new BlameText(object, yaml).noteByLine;
        List<String> lines = List.of(yaml.split("\n"));
        int width = lines.stream()
                .mapToInt(String::length)
                .filter(length -> length <= WIDEST)
                .max()
                .orElse(0);
        StringBuilder text = new StringBuilder();
        for (ManagedEntry entry : object.unconverted()) {
            text.append("# ")
                    .append(Text.inert(label(entry) + " owns fields of "
                            + entry.owner().apiVersion() + ", which cannot be converted and are not marked"))
                    .append('\n');
        }
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            String note = notes.get(index + 1);
            text.append(line)
                    .append(
                            note == null
                                    ? ""
                                    : " ".repeat(Math.max(0, width - line.length())) + "  # " + Text.inert(note))
                    .append('\n');
        }
        return text.toString();
    }

    /** An item shares its line with its first member, whose owners come last and so are the ones shown. */
    private void note(Part part) {
        List<ManagedEntry> owners = object.ownersOf(part.path());
        if (!owners.isEmpty()) {
            noteByLine.put(
                    printed.position(part.pointer()).line(),
                    owners.stream().map(BlameText::label).collect(joining(", ")));
        }
        part.children().forEach(this::note);
    }

    private static String label(ManagedEntry entry) {
        Owner owner = entry.owner();
        Instant time = entry.time();
        return owner.manager() + " (" + owner.operation()
                + (owner.subresource().isEmpty() ? "" : " through " + owner.subresource())
                + (time == null ? "" : ", " + Timestamps.print(time)) + ")";
    }
}
