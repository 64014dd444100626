package dev.fieldwise.handler.internal.kinds.core;

import dev.fieldwise.handler.internal.check.Revision;
import dev.fieldwise.handler.internal.rules.Draft;
import dev.fieldwise.handler.internal.rules.Field;
import dev.fieldwise.handler.internal.rules.Names;
import dev.fieldwise.handler.internal.rules.Strategy;
import dev.fieldwise.handler.internal.rules.Trait;
import dev.fieldwise.handler.internal.rules.Traits;

/** What Kubernetes does to a Service. */
public final class Services implements Strategy {
    @Override
    public Traits traits() {
        return Traits.of(Trait.CREATED_BY_PUT, Trait.RETURNED_BY_DELETE);
    }

    @Override
    public void fillDefaults(Draft service) {
        ServiceAllocations.fillDefaults(service);
    }

    @Override
    public void prepare(Revision revision, Field object) {
        ServiceAllocations.prepare(revision);
    }

    @Override
    public void validateName(Field name) {
        name.matches(Names.DNS_LABEL);
    }
}
