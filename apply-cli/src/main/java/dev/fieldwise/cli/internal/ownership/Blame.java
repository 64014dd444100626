package dev.fieldwise.cli.internal.ownership;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Mask;
import dev.fieldwise.cli.internal.common.Secrets;
import dev.fieldwise.cli.internal.common.Text;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.ManagedEntry;
import dev.fieldwise.merge.ManagedFields;
import dev.fieldwise.merge.Owner;
import dev.fieldwise.merge.PathElement;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.Timestamps;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.ManifestReader;
import dev.fieldwise.yaml.ManifestWriter;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prints an object as YAML, with a comment on each line that names the owners of its field. */
final class Blame {
    /** Comments line up, but not behind a line that is longer than this. */
    private static final int WIDEST = 60;

    private final Snapshot.Owned object;
    private final Document printed;
    private final Map<Integer, String> noteByLine = new HashMap<>();
    private final Map<Owner, String> labels = new HashMap<>();

    private Blame(Snapshot.Owned object, String yaml) {
        this.object = object;
        this.printed = new ManifestReader(warning -> {}).read("", yaml).get(0);
        object.entries().forEach(entry -> labels.put(entry.owner(), label(entry)));
        note(printed.value(), object.topology(), FieldPath.ROOT, JsonPointer.empty());
    }

    static String of(Snapshot.Owned object, Secrets secrets) {
        JsonNode content = ManagedFields.with(object.manifest().value(), List.of());
        Mask mask = secrets.maskFor(object.manifest().target(), object.topology(), List.of(content));
        String yaml = ManifestWriter.yaml(List.of(mask.over(FieldPath.ROOT, content)));
        Map<Integer, String> notes = new Blame(object, yaml).noteByLine;
        List<String> lines = List.of(yaml.split("\n"));
        int width = lines.stream()
                .mapToInt(String::length)
                .filter(length -> length <= WIDEST)
                .max()
                .orElse(0);
        StringBuilder text = new StringBuilder();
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
    private void note(JsonNode value, Topology topology, FieldPath path, JsonPointer place) {
        List<Owner> owners = path.isRoot() ? List.of() : object.owners().of(path);
        if (!owners.isEmpty()) {
            noteByLine.put(
                    printed.position(place).line(),
                    owners.stream().map(labels::get).collect(joining(", ")));
        }
        value.forEachEntry((name, member) -> {
            PathElement step = new PathElement.Member(name);
            note(member, topology.below(step), path.child(step), place.appendProperty(name));
        });
        for (int index = 0; value.isArray() && index < value.size(); index++) {
            PathElement step = topology.identityOf(value.get(index)).orElse(new PathElement.Index(index));
            note(value.get(index), topology.below(step), path.child(step), place.appendIndex(index));
        }
    }

    private static String label(ManagedEntry entry) {
        Owner owner = entry.owner();
        Instant time = entry.time();
        return owner.manager() + " (" + owner.operation()
                + (owner.subresource().isEmpty() ? "" : " through " + owner.subresource())
                + (time == null ? "" : ", " + Timestamps.print(time)) + ")";
    }
}
