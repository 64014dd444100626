package dev.fieldwise.cli.internal.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.yaml.Document;
import java.util.List;
import java.util.Optional;

/** How much of a name tells the objects in the three files apart. What is left out may change, as any other field may. */
enum Naming {
    /** Each file is one object. */
    KIND,
    NAME,
    NAME_AND_NAMESPACE;

    /** The first list is the base. */
    static Naming shortestFor(List<List<Document>> files) {
        // Two sides that each add an object to an empty file may well mean two objects.
        boolean isOneObject = files.stream().allMatch(file -> file.size() <= 1)
                && (!files.get(0).isEmpty()
                        || files.stream()
                                .flatMap(List::stream)
                                .noneMatch(document -> document.value().has("kind")));
        if (isOneObject) {
            return KIND;
        }
        return files.stream().allMatch(file -> NAME.distinctIn(file) == NAME_AND_NAMESPACE.distinctIn(file))
                ? NAME
                : NAME_AND_NAMESPACE;
    }

    Optional<String> identity(JsonNode document) {
        Target target = Target.of(document);
        if (!document.isContainerNode() || (target.kind().isEmpty() && this != KIND)) {
            return Optional.empty();
        }
        return Optional.of(
                switch (this) {
                    case KIND -> "a " + target.kind();
                    case NAME -> Kind.groupOf(target.apiVersion()) + " " + target.inNamespace("");
                    case NAME_AND_NAMESPACE -> Kind.groupOf(target.apiVersion()) + " " + target;
                });
    }

    private long distinctIn(List<Document> file) {
        return file.stream()
                .map(document -> identity(document.value()))
                .distinct()
                .count();
    }
}
