package dev.fieldwise.cli;

import com.fasterxml.jackson.core.JsonPointer;
import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Kind;
import dev.fieldwise.schema.Schemas;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The objects that stand in for a cluster, matched by group, kind, namespace and name. */
final class LiveObjects {
    private final Schemas schemas;
    private final String namespaceFlag;
    private final Map<Name, Map<String, Manifest>> byName = new HashMap<>();

    LiveObjects(List<Manifest> objects, Schemas schemas, String namespaceFlag) {
        this.schemas = schemas;
        this.namespaceFlag = namespaceFlag;
        for (Manifest object : objects) {
            Target target = placed(object.target(), namespaceFlag);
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
        Target target = placed(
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

    /** The scope of a kind with no schema is unknown, so its objects go to {@code default} only if they say so. */
    private Target placed(Target target, String fallback) {
        Optional<Boolean> namespaced =
                schemas.find(target.apiVersion(), target.kind()).map(Kind::namespaced);
        String namespace = target.namespace().isEmpty() ? fallback : target.namespace();
        if (namespaced.isEmpty()) {
            return target.inNamespace(namespace);
        }
        return target.inNamespace(!namespaced.get() ? "" : namespace.isEmpty() ? "default" : namespace);
    }

    private record Name(String group, String kind, String name) {
        static Name of(Target target) {
            return new Name(Kind.groupOf(target.apiVersion()), target.kind(), target.name());
        }
    }
}
