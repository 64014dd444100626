package dev.fieldwise.handler.internal.kinds.core;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fieldwise.handler.internal.check.Members;
import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;

/** What Kubernetes does to a Namespace. */
public final class Namespaces implements Strategy {
    @Override
    public void fillDefaults(Draft namespace) {
        ObjectNode metadata = Members.metadata(namespace.record());
        if (metadata.has("name")) {
            metadata.withObjectProperty("labels").set("kubernetes.io/metadata.name", metadata.get("name"));
        }
    }

    @Override
    public void prepare(Revision revision, Field object) {
        if (revision.isCreation()) {
            Members.include(revision.object().withObjectProperty("spec"), "finalizers", "kubernetes");
        } else {
            Members.copy("spec", revision.before(), revision.object());
        }
    }

    @Override
    public void validateName(Field name) {
        name.matches(Names.DNS_LABEL);
    }
}
