package dev.fieldwise.cli.internal.validate;

import dev.fieldwise.manifests.internal.text.Text;

/** Why something was not checked. */
enum Skip {
    NO_SCHEMA("objectsWithNoSchema", "object", " with no schema"),
    UNREADABLE_FILE("unreadableFiles", "unreadable file", ""),
    EXCLUDED_FILE("excludedFiles", "excluded file", ""),
    OTHER_FILE("otherFiles", "file", " not named as YAML or JSON"),
    FOR_KUSTOMIZE("documentsForKustomize", "document", " for kustomize");

    private final String jsonName;
    private final String noun;
    private final String qualifier;

    Skip(String jsonName, String noun, String qualifier) {
        this.jsonName = jsonName;
        this.noun = noun;
        this.qualifier = qualifier;
    }

    String jsonName() {
        return jsonName;
    }

    String counted(int number) {
        return Text.count(number, noun) + qualifier;
    }
}
