package dev.fieldwise.cli.internal.diff;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.cli.internal.common.Console;
import dev.fieldwise.handler.Target;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One {@code --ignore}: a kind, if any, and a path or the key of a label or an annotation. It knows whether it was of any use. */
final class Ignored {
    private static final Pattern KIND = Pattern.compile("([A-Za-z][A-Za-z0-9-]*)(?:\\.([a-z0-9.-]+))?: *");
    private static final Pattern KEY = Pattern.compile("(?=.*[*/])[\\w*][\\w.*/-]*");

    private final String label;
    private final String kind;
    private final @Nullable String group;
    private final BiFunction<JsonNode, Topology, List<FieldPath>> finder;
    private boolean wasFound;

    Ignored(String text) {
        this(text, "--ignore " + text);
    }

    /** @param label what a warning calls it */
    Ignored(String text, String label) {
        Matcher prefix = KIND.matcher(text);
        boolean hasKind = prefix.lookingAt();
        String rest = hasKind ? text.substring(prefix.end()) : text;
        this.label = label;
        this.kind = hasKind ? prefix.group(1) : "";
        this.group = hasKind ? prefix.group(2) : null;
        this.finder = KEY.matcher(rest).matches()
                ? new MetadataKeys(new Glob(rest))::pathsIn
                : new PathPattern(rest)::pathsIn;
    }

    /** The paths that it stands for in an object. */
    List<FieldPath> pathsIn(JsonNode object, Topology topology) {
        Target target = Target.of(object);
        if ((!kind.isEmpty() && !kind.equalsIgnoreCase(target.kind()))
                || (group != null && !group.equals(Kind.groupOf(target.apiVersion())))) {
            return List.of();
        }
        List<FieldPath> found = finder.apply(IndexedList.view(object), topology);
        wasFound |= !found.isEmpty();
        return found;
    }

    void warnIfUnused(Console console) {
        if (!wasFound) {
            console.warn(label + " names nothing in any object; "
                    + (label.matches(".*\\[\"[^\"]*\\*.*")
                            ? "a name in quotes is no glob, so leave them out, as in [checksum/*]"
                            : "[*] stands for every item of a list"));
        }
    }
}
