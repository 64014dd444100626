package dev.fieldwise.manifests;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.text.Text;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A diagnostic with its place in the user's files.
 *
 * @param position null if it is about no one file
 * @param object null if it is about no one object
 * @param kubernetesVersions in a check against several releases, those in which an object has it. Otherwise it is empty
 */
public record Finding(
        Diagnostic diagnostic,
        @Nullable Position position,
        @Nullable Target object,
        List<String> kubernetesVersions) {
    /** Copies the list. */
    public Finding {
        kubernetesVersions = List.copyOf(kubernetesVersions);
    }

    /** One that names no release. */
    public Finding(Diagnostic diagnostic, @Nullable Position position, @Nullable Target object) {
        this(diagnostic, position, object, List.of());
    }

    /** One about the run as a whole. */
    public static Finding of(Code code, String message) {
        return new Finding(Diagnostic.of(code, message), null, null);
    }

    /** One about a file, or a place in it. */
    public static Finding at(Position position, Code code, String message) {
        return new Finding(Diagnostic.of(code, message), position, null);
    }

    /** The same finding as a warning. */
    public Finding asWarning() {
        return new Finding(diagnostic.as(Diagnostic.Severity.WARNING), position, object, kubernetesVersions);
    }

    /** That of its diagnostic. */
    public Code code() {
        return diagnostic.code();
    }

    /** That of its diagnostic. */
    public Diagnostic.Severity severity() {
        return diagnostic.severity();
    }

    /** The object, the path and the message, and the releases if it names any. */
    public String description() {
        if (object == null) {
            return diagnostic.toString();
        }
        return (object.kind().isEmpty() ? "the document" : object.toString().strip()) + ": " + diagnostic
                + (kubernetesVersions.isEmpty() ? "" : " " + Text.releases(kubernetesVersions));
    }

    @Override
    public String toString() {
        return (position == null ? "" : position + ": ") + description();
    }
}
