package dev.fieldwise.manifests.validate;

import static java.util.stream.Collectors.joining;

import dev.fieldwise.manifests.Finding;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.model.Code;
import java.util.List;
import java.util.stream.Stream;

/** How the summary counts the findings that stand for something that was skipped. */
enum Skip {
    NO_SCHEMA(Code.UNKNOWN_KIND, "objectsWithNoSchema", "object", " with no schema"),
    UNREADABLE_FILE(Code.UNREADABLE_FILE, "unreadableFiles", "unreadable file", ""),
    EXCLUDED_FILE(Code.EXCLUDED_FILE, "excludedFiles", "excluded file", ""),
    OTHER_FILE(Code.OTHER_FILE, "otherFiles", "file", " not named as YAML or JSON"),
    HIDDEN_PATH(Code.HIDDEN_PATH, "hiddenPaths", "hidden path", ""),
    FOR_KUSTOMIZE(Code.KUSTOMIZE_CONFIG, "documentsForKustomize", "document", " for kustomize"),
    CHART_FILE(Code.CHART_FILE, "chartFiles", "file", " of charts"),
    NO_MANIFEST(Code.NO_MANIFEST, "filesWithNoManifest", "file", " with no manifest");

    final String jsonName;
    private final Code code;
    private final String noun;
    private final String qualifier;

    Skip(Code code, String jsonName, String noun, String qualifier) {
        this.code = code;
        this.jsonName = jsonName;
        this.noun = noun;
        this.qualifier = qualifier;
    }

    /** Such as {@code 2 objects with no schema and 1 excluded file}, or {@code none}. */
    static String counted(List<Finding> findings) {
        String counts = Stream.of(values())
                .filter(skip -> skip.countIn(findings) > 0)
                .map(skip -> Text.count(skip.countIn(findings), skip.noun) + skip.qualifier)
                .collect(joining(" and "));
        return counts.isEmpty() ? "none" : counts;
    }

    /** An object that is refused for its kind was not skipped. */
    int countIn(List<Finding> findings) {
        return (int) findings.stream()
                .filter(found -> found.code() == code
                        && !(this == NO_SCHEMA && found.diagnostic().isRefusal()))
                .count();
    }
}
