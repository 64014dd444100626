package dev.fieldwise.manifests.internal.compare;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.Finding;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Topology;
import dev.fieldwise.merge.internal.IndexedList;
import dev.fieldwise.model.Code;
import dev.fieldwise.schema.Kind;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One {@code --ignore}: a kind, if any, and a path or the key of a label or an annotation.  */
public final class IgnoreRule {
    private static final Pattern KIND = Pattern.compile("([A-Za-z][A-Za-z0-9-]*)(?:\\.([a-z0-9.-]+))?: *");
    private static final Pattern KEY = Pattern.compile("(?=.*[*/])[\\w*][\\w.*/-]*");

    private final String text;
    private final String label;
    private final String kind;
    private final @Nullable String group;
    private final BiFunction<JsonNode, Topology, List<FieldPath>> finder;

    /** @param label what a warning calls it */
    public IgnoreRule(String text, String label) {
        Matcher prefix = KIND.matcher(text);
        boolean hasKind = prefix.lookingAt();
        String rest = hasKind ? text.substring(prefix.end()) : text;
        this.label = label;
        this.text = text;
        this.kind = hasKind ? prefix.group(1) : "";
        this.group = hasKind ? prefix.group(2) : null;
        this.finder =
                KEY.matcher(rest).matches() ? new Glob(rest)::labelsAndAnnotationsIn : new PathPattern(rest)::pathsIn;
    }

    /** The paths that it stands for in an object. */
    public List<FieldPath> pathsIn(JsonNode object, Topology topology) {
        Target target = Target.of(object);
        if ((!kind.isEmpty() && !kind.equalsIgnoreCase(target.kind()))
                || (group != null && !group.equals(Kind.groupOf(target.apiVersion())))) {
            return List.of();
        }
        return finder.apply(IndexedList.view(object), topology);
    }

    /** The warning if it names nothing. */
    public Finding unused() {
        String hint = text.matches(".*\\[\"[^\"]*\\*.*")
                ? "a name in quotes is no glob, so leave them out, as in [checksum/*]"
                : "[*] stands for every item of a list";
        return Finding.of(Code.UNUSED_IGNORE, label + " names nothing in any object; " + hint);
    }
}
