package dev.fieldwise.cli.internal.common;

import dev.fieldwise.handler.Target;
import dev.fieldwise.schema.Kind;

/** What makes two targets the same object, whatever their versions. */
public record ObjectId(String group, String kind, String namespace, String name) {
    public static ObjectId of(Target target) {
        return new ObjectId(Kind.groupOf(target.apiVersion()), target.kind(), target.namespace(), target.name());
    }

    public Target withoutVersion() {
        return new Target("", kind, namespace, name);
    }

    @Override
    public String toString() {
        return withoutVersion().toString();
    }
}
