package dev.fieldwise.manifests.validate;

import dev.fieldwise.handler.Target;
import dev.fieldwise.manifests.ObjectId;
import dev.fieldwise.manifests.internal.objects.Catalog;
import dev.fieldwise.merge.FieldPath;
import dev.fieldwise.model.Code;
import dev.fieldwise.model.Diagnostic;
import dev.fieldwise.yaml.Document;
import dev.fieldwise.yaml.Position;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Remembers where each object stood first, to tell when it comes again. */
final class Duplicates {
    private final Catalog catalog;
    private final Map<ObjectId, Position> firstPlaces = new HashMap<>();

    Duplicates(Catalog catalog) {
        this.catalog = catalog;
    }

    /** An object with no name gets a new one at each creation, so it is never a duplicate. */
    Optional<Diagnostic> check(Document document) {
        Target target = catalog.placed(Target.of(document.value()), "");
        if (target.kind().isEmpty() || target.name().isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(firstPlaces.putIfAbsent(ObjectId.of(target), document.position()))
                .filter(first -> !isSamePlace(first, document.position()))
                .map(first -> Diagnostic.of(
                        Code.DUPLICATE_OBJECT, FieldPath.of("metadata", "name"), "this object is also at " + first));
    }

    /** A file is read twice if it is named beside its folder. */
    private static boolean isSamePlace(Position one, Position other) {
        return one.line() == other.line()
                && one.column() == other.column()
                && SourceFile.of(one).equals(SourceFile.of(other));
    }
}
