package dev.fieldwise.cli.internal.apply;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.cli.internal.common.BadInputException;
import dev.fieldwise.cli.internal.common.Catalog;
import dev.fieldwise.cli.internal.common.Manifest;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The objects that stand in for a cluster, matched by group, kind, namespace and name. */
final class LiveObjects {
    private final Catalog catalog;
    private final String namespaceFlag;
    private final Map<Name, Map<String, Manifest>> byName = new HashMap<>();

    LiveObjects(List<Manifest> objects, Catalog catalog, String namespaceFlag) {
        this.catalog = catalog;
        this.namespaceFlag = namespaceFlag;
        for (Manifest object : objects) {
            Target target = catalog.placed(object.target(), namespaceFlag);
            Manifest twin = byName.computeIfAbsent(Name.of(target), unused -> new TreeMap<>())
                    .put(target.namespace(), object);
            if (twin != null) {
                throw new BadInputException(object.document().position() + ": " + target + " is also at "
                        + twin.document().position());
            }
        }
    }

    /** The object that a config is meant for. Without a namespace it takes the flag's, or that of its only live namesake. */
    Target targetOf(Manifest config) {
        Target named = config.target();
        Set<String> candidates = byName.getOrDefault(Name.of(named), Map.of()).keySet();
        Target target = catalog.placed(
                named,
                namespaceFlag.isEmpty() && candidates.size() == 1
                        ? candidates.iterator().next()
                        : namespaceFlag);
        String place = config.document().position(JsonPointer.compile("/metadata/namespace")) + ": " + named;
        if (named.namespace().isEmpty() && namespaceFlag.isEmpty() && candidates.size() > 1) {
            throw new BadInputException(place + " is live in several namespaces (" + String.join(", ", candidates)
                    + "); choose one with --namespace");
        }
        if (!target.namespace().isEmpty()
                && !namespaceFlag.isEmpty()
                && !target.namespace().equals(namespaceFlag)) {
            throw new BadInputException(
                    place + " is not in " + namespaceFlag + ", the namespace that --namespace gives");
        }
        return target;
    }

    Optional<Manifest> find(Target target) {
        return Optional.ofNullable(
                byName.getOrDefault(Name.of(target), Map.of()).get(target.namespace()));
    }

    /** What makes two targets the same object, whatever their versions. */
    static List<Object> identity(Target target) {
        return List.of(Name.of(target), target.namespace());
    }

    private record Name(String group, String kind, String name) {
        static Name of(Target target) {
            return new Name(Kind.groupOf(target.apiVersion()), target.kind(), target.name());
        }
    }
}
