package dev.fieldwise.cli.internal.schema;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.merge.internal.Limits;
import dev.fieldwise.schema.model.Schema;
import dev.fieldwise.schema.model.SchemaField;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The Markdown reference of a field and all below it: one table for each type of map. */
record KindReference(StringBuilder text, Set<List<Object>> described) {
    static String of(Explanation root, String apiVersion) {
        StringBuilder text = new StringBuilder(
                "# How " + Text.code(root.kind().name() + root.field().path()) + " merges\n\n");
        text.append((apiVersion.isEmpty() ? "It merges as: " : "In " + Text.code(apiVersion) + ": ")
                + prose(root.merging()) + ". " + root.effect() + "\n");
        new KindReference(text, new HashSet<>()).section(root, 0);
        return text.toString();
    }

    private void section(Explanation map, int depth) {
        List<Explanation> members = map.members();
        if (members.isEmpty() || depth == Limits.OBJECT_DEPTH) {
            return;
        }
        SchemaField holder = requireNonNull(members.get(0).parent());
        Schema.Reference definition = holder.schema().reference();
        if (definition != null && !described.add(List.of(definition, holder.insideAtomic()))) {
            return;
        }
        boolean hasDescriptions =
                members.stream().anyMatch(member -> !member.description().isEmpty());
        text.append("\n## " + Text.code(map.kind().name() + holder.path()) + "\n\n");
        // A composition that the document does not name is described by its type alone.
        if (definition != null && ("." + definition.name()).endsWith("." + holder.describeType())) {
            text.append("This holds for every " + Text.code(holder.describeType()) + ".\n\n");
        }
        text.append("| field | type | merges as | default | required |" + (hasDescriptions ? " description |" : "")
                        + "\n")
                .append("| --- ".repeat(hasDescriptions ? 6 : 5) + "|\n");
        for (Explanation member : members) {
            Stream<String> cells = Stream.of(
                    Text.code(member.name()),
                    prose(member.type()),
                    prose(member.merging()),
                    member.defaultValue().isEmpty() ? "" : Text.code(member.defaultValue()),
                    member.field().required() ? "yes" : "",
                    prose(member.description()));
            text.append(cells.limit(hasDescriptions ? 6 : 5)
                    .map(cell -> cell.replace("|", "\\|"))
                    .collect(joining(" | ", "| ", " |\n")));
        }
        members.forEach(member -> section(member, depth + 1));
    }

    /** One line in which nothing is taken for markup or a mention. */
    private static String prose(String words) {
        return Text.inert(words.replaceAll("\\s+", " "))
                .replaceAll("[\\\\`*_\\[\\]<>&~$!]", "\\\\$0")
                .replace("@", "&#64;");
    }
}
