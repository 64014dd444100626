package dev.fieldwise.manifests.blame;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.blame.OwnedField.Claim;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prints an object as YAML, with a comment on each line that names the owners of its field. */
final class BlameText {
    /** Comments line up, but not behind a line that is longer than this. */
    private static final int WIDEST = 60;

    private BlameText() {}

    static String of(BlamedObject object) {
        String yaml = ManifestWriter.yaml(List.of(object.narrowed()));
        Document printed = new ManifestReader(warning -> {}).read("", yaml).get(0);
        Map<Integer, List<Claim>> owners = new HashMap<>();
        note(Part.root(printed.value(), object.live().topology()), object, printed, owners);
        Map<List<Claim>, String> notes = new HashMap<>();
        List<String> lines = List.of(yaml.split("\n"));
        int width = lines.stream()
                .mapToInt(String::length)
                .filter(length -> length <= WIDEST)
                .max()
                .orElse(0);
        StringBuilder text = new StringBuilder();
        for (Claim claim : object.unconverted()) {
            text.append(Text.inert("# " + claim + " owns fields of "
                            + claim.owner().apiVersion() + ", which cannot be converted and are not marked")
                    + "\n");
        }
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            text.append(line);
            List<Claim> claims = owners.get(index + 1);
            if (claims != null) {
                text.append(" ".repeat(Math.max(0, width - line.length())))
                        .append(notes.computeIfAbsent(claims, BlameText::comment));
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static String comment(List<Claim> owners) {
        return "  # " + Text.inert(owners.stream().map(Claim::toString).collect(joining(", ")));
    }

    /** An item shares its line with its first member, whose owners come last and so are the ones shown. */
    private static void note(Part part, BlamedObject object, Document printed, Map<Integer, List<Claim>> ownersByLine) {
        List<Claim> owners = object.ownersOf(part.path());
        if (!owners.isEmpty()) {
            ownersByLine.put(printed.position(part.pointer()).line(), owners);
        }
        part.children().forEach(child -> note(child, object, printed, ownersByLine));
    }
}
