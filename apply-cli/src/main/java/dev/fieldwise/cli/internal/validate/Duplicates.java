package dev.fieldwise.cli.internal.validate;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.merge.Problem;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Remembers where each object stood first, to tell when it comes again. */
final class Duplicates {
    private record Identity(String group, String kind, String namespace, String name) {}

    private final Catalog catalog;
    private final Map<Identity, Position> firstPlaces = new HashMap<>();

    Duplicates(Catalog catalog) {
        this.catalog = catalog;
    }

    /** An object with no name gets a new one at each creation, so it is never a duplicate. */
    Optional<Problem> check(Document document) {
        Target target = catalog.placed(Target.of(document.value()), "");
        if (target.kind().isEmpty() || target.name().isEmpty()) {
            return Optional.empty();
        }
        Identity identity =
                new Identity(Kind.groupOf(target.apiVersion()), target.kind(), target.namespace(), target.name());
        return Optional.ofNullable(firstPlaces.putIfAbsent(identity, document.position()))
                .filter(first -> !isSamePlace(first, document.position()))
                .map(first -> new Problem(FieldPath.of("metadata", "name"), "this object is also at " + first));
    }

    /** A file is read twice if it is named beside its folder. */
    private static boolean isSamePlace(Position one, Position other) {
        return one.line() == other.line()
                && one.column() == other.column()
                && SourceFile.of(one).equals(SourceFile.of(other));
    }
}
